<document>
  <sentences docid="written_nn01">
    <amr id="written_nn01.1" order="1" />
    <amr id="written_nn01.2" order="2" />
    <amr id="written_nn01.3" order="3" />
    <amr id="written_nn01.4" order="4" />
    <amr id="written_nn01.5" order="5" />
    <amr id="written_nn01.6" order="6" />
    <amr id="written_nn01.7" order="7" />
    <amr id="written_nn01.8" order="8" />
    <amr id="written_nn01.9" order="9" />
    <amr id="written_nn01.10" order="10" />
    <amr id="written_nn01.11" order="11" />
    <amr id="written_nn01.12" order="12" />
    <amr id="written_nn01.13" order="13" />
    <amr id="written_nn01.14" order="14" />
    <amr id="written_nn01.15" order="15" />
    <amr id="written_nn01.16" order="16" />
    <amr id="written_nn01.17" order="17" />
    <amr id="written_nn01.18" order="18" />
    <amr id="written_nn01.19" order="19" />
    <amr id="written_nn01.20" order="20" />
    <amr id="written_nn01.21" order="21" />
    <amr id="written_nn01.22" order="22" />
    <amr id="written_nn01.23" order="23" />
    <amr id="written_nn01.24" order="24" />
    <amr id="written_nn01.25" order="25" />
    <amr id="written_nn01.26" order="26" />
    <amr id="written_nn01.27" order="27" />
    <amr id="written_nn01.28" order="28" />
    <amr id="written_nn01.29" order="29" />
    <amr id="written_nn01.30" order="30" />
    <amr id="written_nn01.31" order="31" />
    <amr id="written_nn01.32" order="32" />
    <amr id="written_nn01.33" order="33" />
    <amr id="written_nn01.34" order="34" />
    <amr id="written_nn01.35" order="35" />
    <amr id="written_nn01.36" order="36" />
    <amr id="written_nn01.37" order="37" />
    <amr id="written_nn01.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nn01.1" variable="i" concept="i" />
        <mention id="written_nn01.2" variable="i" concept="i" />
        <mention id="written_nn01.3" variable="i" concept="i" />
        <mention id="written_nn01.4" variable="i" concept="i" />
        <implicitrole id="written_nn01.4" parentvariable="t" parentconcept="turn-02" argument="ARG0" />
        <mention id="written_nn01.5" variable="i" concept="i" />
        <mention id="written_nn01.6" variable="y" concept="you" />
        <mention id="written_nn01.6" variable="i" concept="i" />
        <implicitrole id="written_nn01.6" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nn01.7" variable="i" concept="i" />
        <mention id="written_nn01.8" variable="i" concept="i" />
        <mention id="written_nn01.9" variable="i" concept="i" />
        <mention id="written_nn01.10" variable="i" concept="i" />
        <mention id="written_nn01.11" variable="i" concept="i" />
        <mention id="written_nn01.12" variable="i" concept="i" />
        <mention id="written_nn01.13" variable="i" concept="i" />
        <mention id="written_nn01.15" variable="i" concept="i" />
        <mention id="written_nn01.19" variable="i" concept="i" />
        <mention id="written_nn01.20" variable="i" concept="i" />
        <mention id="written_nn01.21" variable="i" concept="i" />
        <implicitrole id="written_nn01.21" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nn01.22" variable="i" concept="i" />
        <mention id="written_nn01.23" variable="i" concept="i" />
        <mention id="written_nn01.24" variable="i" concept="i" />
        <mention id="written_nn01.26" variable="i" concept="i" />
        <mention id="written_nn01.27" variable="i" concept="i" />
        <mention id="written_nn01.30" variable="i" concept="i" />
        <mention id="written_nn01.32" variable="p" concept="person" />
        <mention id="written_nn01.35" variable="i" concept="i" />
        <mention id="written_nn01.36" variable="i" concept="i" />
        <mention id="written_nn01.37" variable="i" concept="i" />
        <implicitrole id="written_nn01.37" parentvariable="e" parentconcept="eat-01" argument="ARG0" />
        <mention id="written_nn01.38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nn01.1" variable="p" concept="person" />
        <mention id="written_nn01.2" variable="h" concept="he" />
        <mention id="written_nn01.4" variable="h" concept="he" />
        <implicitrole id="written_nn01.4" parentvariable="i2" parentconcept="insult-01" argument="ARG0" />
        <mention id="written_nn01.5" variable="h" concept="he" />
        <mention id="written_nn01.6" variable="h" concept="he" />
        <mention id="written_nn01.7" variable="h3" concept="he" />
        <mention id="written_nn01.10" variable="p" concept="person" />
        <mention id="written_nn01.11" variable="h" concept="he" />
        <mention id="written_nn01.13" variable="h" concept="he" />
        <implicitrole id="written_nn01.20" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_nn01.21" variable="p" concept="person" />
        <mention id="written_nn01.23" variable="h" concept="he" />
        <mention id="written_nn01.26" variable="h2" concept="he" />
        <mention id="written_nn01.28" variable="h" concept="he" />
        <mention id="written_nn01.29" variable="h" concept="he" />
        <mention id="written_nn01.31" variable="h" concept="he" />
        <mention id="written_nn01.32" variable="h" concept="he" />
        <implicitrole id="written_nn01.32" parentvariable="k3" parentconcept="know-01" argument="ARG0" />
        <mention id="written_nn01.33" variable="h" concept="he" />
        <mention id="written_nn01.35" variable="h" concept="he" />
        <mention id="written_nn01.37" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nn01.4" variable="t" concept="turn-02" />
        <mention id="written_nn01.5" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nn01.6" variable="t2" concept="tell-01" />
        <implicitrole id="written_nn01.6" parentvariable="s2" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nn01.7" variable="p" concept="person" />
        <mention id="written_nn01.36" variable="p" concept="person" />
        <mention id="written_nn01.38" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nn01.7" variable="t" concept="this" />
        <mention id="written_nn01.8" variable="w" concept="work-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nn01.9" variable="p" concept="person" />
        <mention id="written_nn01.10" variable="s" concept="she" />
        <mention id="written_nn01.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nn01.12" variable="s" concept="story" />
        <mention id="written_nn01.38" variable="w2" concept="walnut" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nn01.13" variable="o" concept="one" />
        <mention id="written_nn01.36" variable="t2" concept="this" />
        <mention id="written_nn01.38" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nn01.14" variable="c2" concept="clinic" />
        <mention id="written_nn01.17" variable="t" concept="they" />
        <mention id="written_nn01.20" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nn01.15" variable="d" concept="doctor" />
        <mention id="written_nn01.16" variable="h" concept="he" />
        <mention id="written_nn01.17" variable="h" concept="he" />
        <mention id="written_nn01.22" variable="d" concept="doctor" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nn01.16" variable="s" concept="something" />
        <mention id="written_nn01.17" variable="i" concept="it" />
        <mention id="written_nn01.20" variable="s2" concept="shadow" />
        <implicitrole id="written_nn01.20" parentvariable="l" parentconcept="look-01" argument="ARG1" />
        <mention id="written_nn01.21" variable="i2" concept="it" />
        <mention id="written_nn01.25" variable="s2" concept="shadow" />
        <implicitrole id="written_nn01.31" parentvariable="d" parentconcept="diagnose-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nn01.17" variable="c" concept="cancer" />
        <mention id="written_nn01.33" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nn01.17" variable="d" concept="date-entity" />
        <mention id="written_nn01.23" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nn01.21" variable="t" concept="truth-value" />
        <implicitrole id="written_nn01.22" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nn01.24" variable="i2" concept="it" />
        <mention id="written_nn01.28" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nn01.28" variable="n" concept="nurse" />
        <mention id="written_nn01.29" variable="s" concept="she" />
        <mention id="written_nn01.31" variable="s" concept="she" />
        <mention id="written_nn01.32" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nn01.28" variable="r" concept="room" />
        <mention id="written_nn01.30" variable="t4" concept="there" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nn01.31" variable="c" concept="cope-01" />
        <mention id="written_nn01.32" variable="c2" concept="cop-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nn01.34" variable="w" concept="we" />
        <mention id="written_nn01.35" variable="w" concept="we" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
