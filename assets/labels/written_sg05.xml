<document>
  <sentences docid="written_sg05">
    <amr id="written_sg05.1" order="1" />
    <amr id="written_sg05.2" order="2" />
    <amr id="written_sg05.3" order="3" />
    <amr id="written_sg05.4" order="4" />
    <amr id="written_sg05.5" order="5" />
    <amr id="written_sg05.6" order="6" />
    <amr id="written_sg05.7" order="7" />
    <amr id="written_sg05.8" order="8" />
    <amr id="written_sg05.9" order="9" />
    <amr id="written_sg05.10" order="10" />
    <amr id="written_sg05.11" order="11" />
    <amr id="written_sg05.12" order="12" />
    <amr id="written_sg05.13" order="13" />
    <amr id="written_sg05.14" order="14" />
    <amr id="written_sg05.15" order="15" />
    <amr id="written_sg05.16" order="16" />
    <amr id="written_sg05.17" order="17" />
    <amr id="written_sg05.18" order="18" />
    <amr id="written_sg05.19" order="19" />
    <amr id="written_sg05.20" order="20" />
    <amr id="written_sg05.21" order="21" />
    <amr id="written_sg05.22" order="22" />
    <amr id="written_sg05.23" order="23" />
    <amr id="written_sg05.24" order="24" />
    <amr id="written_sg05.25" order="25" />
    <amr id="written_sg05.26" order="26" />
    <amr id="written_sg05.27" order="27" />
    <amr id="written_sg05.28" order="28" />
    <amr id="written_sg05.29" order="29" />
    <amr id="written_sg05.30" order="30" />
    <amr id="written_sg05.31" order="31" />
    <amr id="written_sg05.32" order="32" />
    <amr id="written_sg05.33" order="33" />
    <amr id="written_sg05.34" order="34" />
    <amr id="written_sg05.35" order="35" />
    <amr id="written_sg05.36" order="36" />
    <amr id="written_sg05.37" order="37" />
    <amr id="written_sg05.38" order="38" />
    <amr id="written_sg05.39" order="39" />
    <amr id="written_sg05.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sg05.1" variable="i" concept="i" />
        <mention id="written_sg05.3" variable="i" concept="i" />
        <mention id="written_sg05.4" variable="i" concept="i" />
        <mention id="written_sg05.5" variable="i" concept="i" />
        <implicitrole id="written_sg05.6" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sg05.10" variable="i" concept="i" />
        <mention id="written_sg05.11" variable="i" concept="i" />
        <implicitrole id="written_sg05.12" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="written_sg05.12" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_sg05.13" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sg05.16" variable="y" concept="you" />
        <mention id="written_sg05.17" variable="i" concept="i" />
        <mention id="written_sg05.22" variable="y" concept="you" />
        <implicitrole id="written_sg05.22" parentvariable="g" parentconcept="go-on-25" argument="ARG2" />
        <mention id="written_sg05.28" variable="y" concept="you" />
        <mention id="written_sg05.29" variable="i" concept="i" />
        <mention id="written_sg05.31" variable="i" concept="i" />
        <mention id="written_sg05.32" variable="i" concept="i" />
        <mention id="written_sg05.33" variable="i" concept="i" />
        <implicitrole id="written_sg05.33" parentvariable="e" parentconcept="except-01" argument="ARG1" />
        <mention id="written_sg05.40" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sg05.1" variable="p" concept="person" />
        <implicitrole id="written_sg05.1" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sg05.11" variable="p" concept="person" />
        <mention id="written_sg05.22" variable="p" concept="person" />
        <mention id="written_sg05.23" variable="h" concept="he" />
        <mention id="written_sg05.24" variable="h" concept="he" />
        <mention id="written_sg05.25" variable="h" concept="he" />
        <mention id="written_sg05.26" variable="h" concept="he" />
        <mention id="written_sg05.28" variable="h" concept="he" />
        <mention id="written_sg05.31" variable="p" concept="person" />
        <mention id="written_sg05.40" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sg05.1" variable="p2" concept="person" />
        <mention id="written_sg05.2" variable="h" concept="he" />
        <mention id="written_sg05.3" variable="h" concept="he" />
        <mention id="written_sg05.4" variable="h" concept="he" />
        <mention id="written_sg05.6" variable="h" concept="he" />
        <mention id="written_sg05.10" variable="p" concept="person" />
        <mention id="written_sg05.11" variable="h" concept="he" />
        <mention id="written_sg05.12" variable="p" concept="person" />
        <mention id="written_sg05.13" variable="h" concept="he" />
        <mention id="written_sg05.16" variable="i" concept="i" />
        <mention id="written_sg05.17" variable="h" concept="he" />
        <mention id="written_sg05.18" variable="h" concept="he" />
        <mention id="written_sg05.22" variable="h" concept="he" />
        <mention id="written_sg05.25" variable="i" concept="i" />
        <implicitrole id="written_sg05.31" parentvariable="a2" parentconcept="advise-01" argument="ARG1" />
        <mention id="written_sg05.32" variable="p" concept="person" />
        <mention id="written_sg05.33" variable="h" concept="he" />
        <implicitrole id="written_sg05.33" parentvariable="m" parentconcept="meet-02" argument="ARG1" />
        <mention id="written_sg05.34" variable="h" concept="he" />
        <mention id="written_sg05.35" variable="h" concept="he" />
        <mention id="written_sg05.36" variable="y" concept="you" />
        <mention id="written_sg05.37" variable="i" concept="i" />
        <mention id="written_sg05.38" variable="h" concept="he" />
        <mention id="written_sg05.39" variable="h" concept="he" />
        <mention id="written_sg05.40" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sg05.4" variable="a" concept="ask-01" />
        <mention id="written_sg05.5" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sg05.5" variable="p2" concept="person" />
        <mention id="written_sg05.6" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sg05.6" variable="d" concept="do-02" />
        <mention id="written_sg05.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sg05.8" variable="w" concept="wicked" />
        <mention id="written_sg05.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sg05.9" variable="d" concept="depend-01" />
        <mention id="written_sg05.10" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sg05.13" variable="r" concept="relation-03" />
        <mention id="written_sg05.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sg05.18" variable="r" concept="relation-03" />
        <mention id="written_sg05.19" variable="t" concept="they" />
        <mention id="written_sg05.20" variable="t" concept="they" />
        <mention id="written_sg05.21" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sg05.25" variable="a" concept="and" />
        <mention id="written_sg05.26" variable="t" concept="that" />
        <implicitrole id="written_sg05.28" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <mention id="written_sg05.29" variable="s" concept="secret" />
        <mention id="written_sg05.30" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sg05.32" variable="w" concept="win-01" />
        <mention id="written_sg05.33" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sg05.32" variable="m" concept="monetary-quantity" />
        <mention id="written_sg05.39" variable="m" concept="money" />
        <mention id="written_sg05.40" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sg05.37" variable="s" concept="suit" />
        <mention id="written_sg05.38" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
