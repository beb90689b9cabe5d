<document>
  <sentences docid="written_tj09">
    <amr id="written_tj09.1" order="1" />
    <amr id="written_tj09.2" order="2" />
    <amr id="written_tj09.3" order="3" />
    <amr id="written_tj09.4" order="4" />
    <amr id="written_tj09.5" order="5" />
    <amr id="written_tj09.6" order="6" />
    <amr id="written_tj09.7" order="7" />
    <amr id="written_tj09.8" order="8" />
    <amr id="written_tj09.9" order="9" />
    <amr id="written_tj09.10" order="10" />
    <amr id="written_tj09.11" order="11" />
    <amr id="written_tj09.12" order="12" />
    <amr id="written_tj09.13" order="13" />
    <amr id="written_tj09.14" order="14" />
    <amr id="written_tj09.15" order="15" />
    <amr id="written_tj09.16" order="16" />
    <amr id="written_tj09.17" order="17" />
    <amr id="written_tj09.18" order="18" />
    <amr id="written_tj09.19" order="19" />
    <amr id="written_tj09.20" order="20" />
    <amr id="written_tj09.21" order="21" />
    <amr id="written_tj09.22" order="22" />
    <amr id="written_tj09.23" order="23" />
    <amr id="written_tj09.24" order="24" />
    <amr id="written_tj09.25" order="25" />
    <amr id="written_tj09.26" order="26" />
    <amr id="written_tj09.27" order="27" />
    <amr id="written_tj09.28" order="28" />
    <amr id="written_tj09.29" order="29" />
    <amr id="written_tj09.30" order="30" />
    <amr id="written_tj09.31" order="31" />
    <amr id="written_tj09.32" order="32" />
    <amr id="written_tj09.33" order="33" />
    <amr id="written_tj09.34" order="34" />
    <amr id="written_tj09.35" order="35" />
    <amr id="written_tj09.36" order="36" />
    <amr id="written_tj09.37" order="37" />
    <amr id="written_tj09.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tj09.1" variable="i" concept="i" />
        <mention id="written_tj09.3" variable="i" concept="i" />
        <mention id="written_tj09.8" variable="i" concept="i" />
        <mention id="written_tj09.9" variable="i" concept="i" />
        <mention id="written_tj09.13" variable="i" concept="i" />
        <mention id="written_tj09.14" variable="i" concept="i" />
        <mention id="written_tj09.17" variable="i" concept="i" />
        <mention id="written_tj09.18" variable="i" concept="i" />
        <mention id="written_tj09.19" variable="i" concept="i" />
        <mention id="written_tj09.20" variable="i" concept="i" />
        <mention id="written_tj09.24" variable="i" concept="i" />
        <mention id="written_tj09.25" variable="i" concept="i" />
        <mention id="written_tj09.26" variable="i" concept="i" />
        <mention id="written_tj09.27" variable="i" concept="i" />
        <mention id="written_tj09.30" variable="i" concept="i" />
        <mention id="written_tj09.31" variable="i" concept="i" />
        <implicitrole id="written_tj09.32" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
        <implicitrole id="written_tj09.33" parentvariable="p" parentconcept="prefer-01" argument="ARG2" />
        <mention id="written_tj09.34" variable="i" concept="i" />
        <mention id="written_tj09.36" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tj09.1" variable="a2" concept="animal" />
        <mention id="written_tj09.1" variable="t" concept="tender" />
        <implicitrole id="written_tj09.18" parentvariable="s" parentconcept="signal-07" argument="ARG2" />
        <mention id="written_tj09.19" variable="p2" concept="person" />
        <mention id="written_tj09.22" variable="h" concept="he" />
        <mention id="written_tj09.24" variable="h" concept="he" />
        <mention id="written_tj09.26" variable="h2" concept="he" />
        <mention id="written_tj09.27" variable="h" concept="he" />
        <implicitrole id="written_tj09.27" parentvariable="p" parentconcept="point-01" argument="ARG2" />
        <mention id="written_tj09.28" variable="h" concept="he" />
        <mention id="written_tj09.29" variable="h" concept="he" />
        <mention id="written_tj09.30" variable="h3" concept="he" />
        <mention id="written_tj09.30" variable="h4" concept="he" />
        <mention id="written_tj09.31" variable="h" concept="he" />
        <mention id="written_tj09.32" variable="h" concept="he" />
        <mention id="written_tj09.33" variable="h" concept="he" />
        <mention id="written_tj09.35" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tj09.1" variable="w" concept="we" />
        <mention id="written_tj09.3" variable="w" concept="we" />
        <mention id="written_tj09.35" variable="w" concept="we" />
        <mention id="written_tj09.36" variable="w" concept="we" />
        <mention id="written_tj09.37" variable="w2" concept="we" />
        <implicitrole id="written_tj09.37" parentvariable="t" parentconcept="trip-03" argument="ARG0" />
        <mention id="written_tj09.38" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tj09.2" variable="w" concept="woman" />
        <mention id="written_tj09.33" variable="s" concept="she" />
        <mention id="written_tj09.34" variable="s" concept="she" />
        <mention id="written_tj09.37" variable="p" concept="person" />
        <mention id="written_tj09.38" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tj09.2" variable="s" concept="storekeeper" />
        <mention id="written_tj09.37" variable="s" concept="storekeeper" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tj09.4" variable="t" concept="tender" />
        <mention id="written_tj09.5" variable="m" concept="man" />
        <mention id="written_tj09.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tj09.9" variable="t" concept="thing" />
        <mention id="written_tj09.10" variable="i" concept="it" />
        <mention id="written_tj09.13" variable="o" concept="one" />
        <implicitrole id="written_tj09.14" parentvariable="p" parentconcept="pluck-01" argument="ARG0" />
        <implicitrole id="written_tj09.14" parentvariable="t" parentconcept="tow-01" argument="ARG0" />
        <mention id="written_tj09.17" variable="b" concept="brute" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tj09.11" variable="t" concept="they" />
        <mention id="written_tj09.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tj09.13" variable="l" concept="line" />
        <mention id="written_tj09.17" variable="l" concept="lifeline" />
        <mention id="written_tj09.22" variable="r" concept="rope" />
        <mention id="written_tj09.24" variable="l" concept="line" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tj09.15" variable="p" concept="part-01" />
        <mention id="written_tj09.16" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tj09.18" variable="s" concept="signal-07" />
        <implicitrole id="written_tj09.18" parentvariable="g" parentconcept="get-05" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tj09.20" variable="s2" concept="something" />
        <mention id="written_tj09.21" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tj09.31" variable="o" concept="owe-01" />
        <mention id="written_tj09.32" variable="m" concept="message" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
