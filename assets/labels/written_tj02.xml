<document>
  <sentences docid="written_tj02">
    <amr id="written_tj02.1" order="1" />
    <amr id="written_tj02.2" order="2" />
    <amr id="written_tj02.3" order="3" />
    <amr id="written_tj02.4" order="4" />
    <amr id="written_tj02.5" order="5" />
    <amr id="written_tj02.6" order="6" />
    <amr id="written_tj02.7" order="7" />
    <amr id="written_tj02.8" order="8" />
    <amr id="written_tj02.9" order="9" />
    <amr id="written_tj02.10" order="10" />
    <amr id="written_tj02.11" order="11" />
    <amr id="written_tj02.12" order="12" />
    <amr id="written_tj02.13" order="13" />
    <amr id="written_tj02.14" order="14" />
    <amr id="written_tj02.15" order="15" />
    <amr id="written_tj02.16" order="16" />
    <amr id="written_tj02.17" order="17" />
    <amr id="written_tj02.18" order="18" />
    <amr id="written_tj02.19" order="19" />
    <amr id="written_tj02.20" order="20" />
    <amr id="written_tj02.21" order="21" />
    <amr id="written_tj02.22" order="22" />
    <amr id="written_tj02.23" order="23" />
    <amr id="written_tj02.24" order="24" />
    <amr id="written_tj02.25" order="25" />
    <amr id="written_tj02.26" order="26" />
    <amr id="written_tj02.27" order="27" />
    <amr id="written_tj02.28" order="28" />
    <amr id="written_tj02.29" order="29" />
    <amr id="written_tj02.30" order="30" />
    <amr id="written_tj02.31" order="31" />
    <amr id="written_tj02.32" order="32" />
    <amr id="written_tj02.33" order="33" />
    <amr id="written_tj02.34" order="34" />
    <amr id="written_tj02.35" order="35" />
    <amr id="written_tj02.36" order="36" />
    <amr id="written_tj02.37" order="37" />
    <amr id="written_tj02.38" order="38" />
    <amr id="written_tj02.39" order="39" />
    <amr id="written_tj02.40" order="40" />
    <amr id="written_tj02.41" order="41" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tj02.1" variable="w" concept="well" />
        <implicitrole id="written_tj02.2" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tj02.1" variable="d" concept="dry-08" />
        <implicitrole id="written_tj02.2" parentvariable="s" parentconcept="sure-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tj02.1" variable="w2" concept="we" />
        <mention id="written_tj02.4" variable="w" concept="we" />
        <mention id="written_tj02.5" variable="w2" concept="we" />
        <mention id="written_tj02.12" variable="w" concept="we" />
        <mention id="written_tj02.18" variable="w" concept="we" />
        <implicitrole id="written_tj02.20" parentvariable="v" parentconcept="vote-01" argument="ARG0" />
        <mention id="written_tj02.23" variable="w" concept="we" />
        <mention id="written_tj02.24" variable="w" concept="we" />
        <mention id="written_tj02.25" variable="w2" concept="we" />
        <mention id="written_tj02.27" variable="w" concept="we" />
        <mention id="written_tj02.31" variable="w" concept="we" />
        <mention id="written_tj02.32" variable="w" concept="we" />
        <mention id="written_tj02.35" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tj02.2" variable="p" concept="person" />
        <mention id="written_tj02.3" variable="h" concept="he" />
        <mention id="written_tj02.7" variable="p" concept="person" />
        <implicitrole id="written_tj02.10" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="written_tj02.11" variable="p" concept="person" />
        <mention id="written_tj02.12" variable="h" concept="he" />
        <mention id="written_tj02.18" variable="y" concept="you" />
        <mention id="written_tj02.19" variable="i" concept="i" />
        <mention id="written_tj02.20" variable="p3" concept="person" />
        <mention id="written_tj02.34" variable="p" concept="person" />
        <mention id="written_tj02.38" variable="p" concept="person" />
        <mention id="written_tj02.39" variable="h" concept="he" />
        <mention id="written_tj02.40" variable="h" concept="he" />
        <mention id="written_tj02.41" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tj02.5" variable="p" concept="person" />
        <mention id="written_tj02.6" variable="h" concept="he" />
        <implicitrole id="written_tj02.7" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_tj02.10" variable="p" concept="professor" />
        <mention id="written_tj02.19" variable="y" concept="you" />
        <mention id="written_tj02.21" variable="p" concept="professor" />
        <mention id="written_tj02.22" variable="h" concept="he" />
        <mention id="written_tj02.36" variable="p" concept="professor" />
        <mention id="written_tj02.37" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tj02.5" variable="m" concept="map" />
        <mention id="written_tj02.22" variable="s" concept="sheet" />
        <mention id="written_tj02.26" variable="m" concept="map" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tj02.5" variable="w" concept="well" />
        <mention id="written_tj02.6" variable="i" concept="it" />
        <mention id="written_tj02.7" variable="i" concept="it" />
        <mention id="written_tj02.40" variable="o" concept="one" />
        <mention id="written_tj02.41" variable="t" concept="there" />
        <mention id="written_tj02.41" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tj02.8" variable="p" concept="person" />
        <mention id="written_tj02.9" variable="h" concept="he" />
        <mention id="written_tj02.19" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tj02.9" variable="c" concept="come-01" />
        <mention id="written_tj02.10" variable="q" concept="question-01" />
        <implicitrole id="written_tj02.10" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tj02.11" variable="c" concept="cow" />
        <mention id="written_tj02.12" variable="a" concept="animal" />
        <mention id="written_tj02.12" variable="b" concept="beast" />
        <mention id="written_tj02.17" variable="o" concept="one" />
        <mention id="written_tj02.19" variable="s" concept="she" />
        <mention id="written_tj02.23" variable="s" concept="she" />
        <mention id="written_tj02.24" variable="s" concept="she" />
        <mention id="written_tj02.26" variable="s" concept="she" />
        <mention id="written_tj02.27" variable="s" concept="she" />
        <mention id="written_tj02.31" variable="p" concept="person" />
        <mention id="written_tj02.32" variable="s" concept="she" />
        <mention id="written_tj02.34" variable="p2" concept="person" />
        <mention id="written_tj02.39" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tj02.13" variable="c" concept="camel" />
        <mention id="written_tj02.14" variable="t" concept="they" />
        <mention id="written_tj02.15" variable="c2" concept="creature" />
        <mention id="written_tj02.16" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tj02.15" variable="p" concept="place" />
        <mention id="written_tj02.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tj02.19" variable="p" concept="propose-01" />
        <mention id="written_tj02.20" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tj02.20" variable="i2" concept="i" />
        <mention id="written_tj02.21" variable="i" concept="i" />
        <mention id="written_tj02.29" variable="i" concept="i" />
        <mention id="written_tj02.38" variable="i" concept="i" />
        <mention id="written_tj02.40" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tj02.20" variable="p2" concept="person" />
        <mention id="written_tj02.30" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <implicitrole id="written_tj02.34" parentvariable="d" parentconcept="discover-01" argument="ARG1" />
        <mention id="written_tj02.35" variable="t2" concept="there" />
        <mention id="written_tj02.36" variable="p2" concept="place" />
        <mention id="written_tj02.37" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tj02.37" variable="a" concept="appear-01" />
        <mention id="written_tj02.38" variable="t3" concept="this" />
        <mention id="written_tj02.39" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
