<document>
  <sentences docid="written_si05">
    <amr id="written_si05.1" order="1" />
    <amr id="written_si05.2" order="2" />
    <amr id="written_si05.3" order="3" />
    <amr id="written_si05.4" order="4" />
    <amr id="written_si05.5" order="5" />
    <amr id="written_si05.6" order="6" />
    <amr id="written_si05.7" order="7" />
    <amr id="written_si05.8" order="8" />
    <amr id="written_si05.9" order="9" />
    <amr id="written_si05.10" order="10" />
    <amr id="written_si05.11" order="11" />
    <amr id="written_si05.12" order="12" />
    <amr id="written_si05.13" order="13" />
    <amr id="written_si05.14" order="14" />
    <amr id="written_si05.15" order="15" />
    <amr id="written_si05.16" order="16" />
    <amr id="written_si05.17" order="17" />
    <amr id="written_si05.18" order="18" />
    <amr id="written_si05.19" order="19" />
    <amr id="written_si05.20" order="20" />
    <amr id="written_si05.21" order="21" />
    <amr id="written_si05.22" order="22" />
    <amr id="written_si05.23" order="23" />
    <amr id="written_si05.24" order="24" />
    <amr id="written_si05.25" order="25" />
    <amr id="written_si05.26" order="26" />
    <amr id="written_si05.27" order="27" />
    <amr id="written_si05.28" order="28" />
    <amr id="written_si05.29" order="29" />
    <amr id="written_si05.30" order="30" />
    <amr id="written_si05.31" order="31" />
    <amr id="written_si05.32" order="32" />
    <amr id="written_si05.33" order="33" />
    <amr id="written_si05.34" order="34" />
    <amr id="written_si05.35" order="35" />
    <amr id="written_si05.36" order="36" />
    <amr id="written_si05.37" order="37" />
    <amr id="written_si05.38" order="38" />
    <amr id="written_si05.39" order="39" />
    <amr id="written_si05.40" order="40" />
    <amr id="written_si05.41" order="41" />
    <amr id="written_si05.42" order="42" />
    <amr id="written_si05.43" order="43" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_si05.1" variable="p" concept="person" />
        <mention id="written_si05.2" variable="p" concept="person" />
        <mention id="written_si05.5" variable="y" concept="you" />
        <mention id="written_si05.6" variable="p" concept="person" />
        <mention id="written_si05.7" variable="h" concept="he" />
        <mention id="written_si05.9" variable="y" concept="you" />
        <implicitrole id="written_si05.15" parentvariable="a2" parentconcept="agree-01" argument="ARG2" />
        <implicitrole id="written_si05.22" parentvariable="a" parentconcept="apprentice-01" argument="ARG2" />
        <mention id="written_si05.23" variable="p" concept="person" />
        <implicitrole id="written_si05.24" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_si05.26" variable="i" concept="i" />
        <mention id="written_si05.28" variable="t" concept="tailor" />
        <implicitrole id="written_si05.29" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_si05.30" variable="p" concept="person" />
        <mention id="written_si05.31" variable="h" concept="he" />
        <mention id="written_si05.32" variable="h" concept="he" />
        <mention id="written_si05.33" variable="h" concept="he" />
        <mention id="written_si05.35" variable="y" concept="you" />
        <mention id="written_si05.42" variable="y" concept="you" />
        <mention id="written_si05.43" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_si05.1" variable="p2" concept="person" />
        <implicitrole id="written_si05.2" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_si05.4" variable="i" concept="i" />
        <implicitrole id="written_si05.7" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_si05.8" variable="y" concept="you" />
        <mention id="written_si05.9" variable="i" concept="i" />
        <mention id="written_si05.10" variable="i" concept="i" />
        <mention id="written_si05.15" variable="c2" concept="customer" />
        <mention id="written_si05.24" variable="p" concept="person" />
        <mention id="written_si05.29" variable="p" concept="person" />
        <implicitrole id="written_si05.30" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <implicitrole id="written_si05.33" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_si05.34" variable="p" concept="person" />
        <mention id="written_si05.37" variable="i" concept="i" />
        <mention id="written_si05.39" variable="y" concept="you" />
        <mention id="written_si05.40" variable="p" concept="person" />
        <mention id="written_si05.41" variable="h" concept="he" />
        <mention id="written_si05.42" variable="i" concept="i" />
        <implicitrole id="written_si05.43" parentvariable="s" parentconcept="say-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_si05.1" variable="c2" concept="cloak" />
        <mention id="written_si05.2" variable="i" concept="it" />
        <mention id="written_si05.3" variable="i" concept="it" />
        <mention id="written_si05.5" variable="i" concept="it" />
        <implicitrole id="written_si05.12" parentvariable="l" parentconcept="line-01" argument="ARG1" />
        <mention id="written_si05.26" variable="i2" concept="it" />
        <mention id="written_si05.32" variable="c" concept="cloak" />
        <mention id="written_si05.33" variable="i" concept="it" />
        <mention id="written_si05.38" variable="i" concept="it" />
        <mention id="written_si05.39" variable="i" concept="it" />
        <mention id="written_si05.41" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_si05.5" variable="p" concept="possible-01" />
        <mention id="written_si05.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_si05.9" variable="d" concept="date-entity" />
        <mention id="written_si05.11" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_si05.14" variable="w" concept="we" />
        <mention id="written_si05.43" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_si05.14" variable="e" concept="end-01" />
        <mention id="written_si05.15" variable="t" concept="this" />
        <mention id="written_si05.21" variable="e" concept="end-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_si05.15" variable="j" concept="jacket" />
        <mention id="written_si05.29" variable="j" concept="jacket" />
        <mention id="written_si05.37" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_si05.16" variable="t" concept="tailor" />
        <mention id="written_si05.17" variable="t" concept="they" />
        <mention id="written_si05.18" variable="t" concept="they" />
        <mention id="written_si05.19" variable="t" concept="they" />
        <mention id="written_si05.20" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_si05.22" variable="p" concept="person" />
        <mention id="written_si05.28" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_si05.23" variable="h" concept="have-degree-91" />
        <mention id="written_si05.24" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_si05.24" variable="c" concept="complain-01" />
        <implicitrole id="written_si05.25" parentvariable="l" parentconcept="like-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_si05.28" variable="a" concept="and" />
        <mention id="written_si05.29" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_si05.30" variable="w" concept="week" />
        <mention id="written_si05.31" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_si05.33" variable="r" concept="ready-02" />
        <implicitrole id="written_si05.35" parentvariable="s" parentconcept="sure-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_si05.39" variable="t" concept="try-01" />
        <mention id="written_si05.40" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_si05.42" variable="o" concept="owe-01" />
        <mention id="written_si05.43" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
