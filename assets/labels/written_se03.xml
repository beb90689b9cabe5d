<document>
  <sentences docid="written_se03">
    <amr id="written_se03.1" order="1" />
    <amr id="written_se03.2" order="2" />
    <amr id="written_se03.3" order="3" />
    <amr id="written_se03.4" order="4" />
    <amr id="written_se03.5" order="5" />
    <amr id="written_se03.6" order="6" />
    <amr id="written_se03.7" order="7" />
    <amr id="written_se03.8" order="8" />
    <amr id="written_se03.9" order="9" />
    <amr id="written_se03.10" order="10" />
    <amr id="written_se03.11" order="11" />
    <amr id="written_se03.12" order="12" />
    <amr id="written_se03.13" order="13" />
    <amr id="written_se03.14" order="14" />
    <amr id="written_se03.15" order="15" />
    <amr id="written_se03.16" order="16" />
    <amr id="written_se03.17" order="17" />
    <amr id="written_se03.18" order="18" />
    <amr id="written_se03.19" order="19" />
    <amr id="written_se03.20" order="20" />
    <amr id="written_se03.21" order="21" />
    <amr id="written_se03.22" order="22" />
    <amr id="written_se03.23" order="23" />
    <amr id="written_se03.24" order="24" />
    <amr id="written_se03.25" order="25" />
    <amr id="written_se03.26" order="26" />
    <amr id="written_se03.27" order="27" />
    <amr id="written_se03.28" order="28" />
    <amr id="written_se03.29" order="29" />
    <amr id="written_se03.30" order="30" />
    <amr id="written_se03.31" order="31" />
    <amr id="written_se03.32" order="32" />
    <amr id="written_se03.33" order="33" />
    <amr id="written_se03.34" order="34" />
    <amr id="written_se03.35" order="35" />
    <amr id="written_se03.36" order="36" />
    <amr id="written_se03.37" order="37" />
    <amr id="written_se03.38" order="38" />
    <amr id="written_se03.39" order="39" />
    <amr id="written_se03.40" order="40" />
    <amr id="written_se03.41" order="41" />
    <amr id="written_se03.42" order="42" />
    <amr id="written_se03.43" order="43" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_se03.1" variable="i" concept="i" />
        <mention id="written_se03.3" variable="y" concept="you" />
        <implicitrole id="written_se03.3" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_se03.4" variable="i" concept="i" />
        <mention id="written_se03.10" variable="i" concept="i" />
        <implicitrole id="written_se03.10" parentvariable="l" parentconcept="lecture-01" argument="ARG1" />
        <mention id="written_se03.15" variable="i" concept="i" />
        <mention id="written_se03.18" variable="y" concept="you" />
        <mention id="written_se03.27" variable="y" concept="you" />
        <mention id="written_se03.31" variable="i" concept="i" />
        <mention id="written_se03.32" variable="i" concept="i" />
        <mention id="written_se03.33" variable="i" concept="i" />
        <mention id="written_se03.39" variable="i" concept="i" />
        <mention id="written_se03.40" variable="y" concept="you" />
        <mention id="written_se03.41" variable="i" concept="i" />
        <implicitrole id="written_se03.41" parentvariable="o" parentconcept="offend-01" argument="ARG1" />
        <mention id="written_se03.42" variable="i" concept="i" />
        <mention id="written_se03.43" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_se03.1" variable="p" concept="person" />
        <mention id="written_se03.2" variable="h" concept="he" />
        <mention id="written_se03.3" variable="h" concept="he" />
        <implicitrole id="written_se03.4" parentvariable="c" parentconcept="confess-01" argument="ARG2" />
        <mention id="written_se03.7" variable="i" concept="i" />
        <mention id="written_se03.10" variable="h" concept="he" />
        <implicitrole id="written_se03.15" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_se03.18" variable="i" concept="i" />
        <mention id="written_se03.19" variable="i" concept="i" />
        <implicitrole id="written_se03.21" parentvariable="w" parentconcept="write-01" argument="ARG2" />
        <implicitrole id="written_se03.21" parentvariable="d" parentconcept="demand-01" argument="ARG2" />
        <mention id="written_se03.25" variable="i" concept="i" />
        <mention id="written_se03.26" variable="i" concept="i" />
        <mention id="written_se03.27" variable="i" concept="i" />
        <mention id="written_se03.32" variable="p" concept="person" />
        <mention id="written_se03.33" variable="y" concept="you" />
        <implicitrole id="written_se03.33" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_se03.34" variable="i" concept="i" />
        <mention id="written_se03.37" variable="i" concept="i" />
        <mention id="written_se03.38" variable="h" concept="he" />
        <mention id="written_se03.39" variable="h" concept="he" />
        <implicitrole id="written_se03.39" parentvariable="s" parentconcept="spread-03" argument="ARG0" />
        <implicitrole id="written_se03.41" parentvariable="p" parentconcept="propose-01" argument="ARG0" />
        <mention id="written_se03.43" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_se03.1" variable="e" concept="echo" />
        <mention id="written_se03.6" variable="g" concept="good" />
        <implicitrole id="written_se03.8" parentvariable="d" parentconcept="demand-01" argument="ARG1" />
        <implicitrole id="written_se03.10" parentvariable="l" parentconcept="lecture-01" argument="ARG2" />
        <mention id="written_se03.11" variable="e" concept="echo-01" />
        <mention id="written_se03.12" variable="t" concept="they" />
        <mention id="written_se03.13" variable="t" concept="they" />
        <implicitrole id="written_se03.14" parentvariable="d" parentconcept="die-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_se03.2" variable="c2" concept="case" />
        <mention id="written_se03.3" variable="h3" concept="here" />
        <mention id="written_se03.39" variable="c" concept="case" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_se03.3" variable="w" concept="wonder-01" />
        <mention id="written_se03.4" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_se03.5" variable="m" concept="map" />
        <mention id="written_se03.39" variable="m2" concept="map" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_se03.8" variable="d" concept="demand-01" />
        <mention id="written_se03.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_se03.15" variable="c2" concept="customer" />
        <mention id="written_se03.16" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_se03.16" variable="h" concept="hear-01" />
        <mention id="written_se03.17" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_se03.18" variable="p" concept="person" />
        <mention id="written_se03.19" variable="h" concept="he" />
        <mention id="written_se03.20" variable="h" concept="he" />
        <mention id="written_se03.21" variable="h" concept="he" />
        <mention id="written_se03.23" variable="h" concept="he" />
        <mention id="written_se03.27" variable="p" concept="person" />
        <mention id="written_se03.28" variable="h" concept="he" />
        <mention id="written_se03.29" variable="h2" concept="he" />
        <mention id="written_se03.30" variable="h2" concept="he" />
        <implicitrole id="written_se03.33" parentvariable="r" parentconcept="return-02" argument="ARG2" />
        <implicitrole id="written_se03.34" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <mention id="written_se03.35" variable="h" concept="he" />
        <mention id="written_se03.36" variable="h" concept="he" />
        <mention id="written_se03.37" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_se03.19" variable="r" concept="ravine" />
        <mention id="written_se03.23" variable="r" concept="ravine" />
        <mention id="written_se03.24" variable="i" concept="it" />
        <mention id="written_se03.26" variable="i2" concept="it" />
        <mention id="written_se03.36" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_se03.21" variable="m" concept="money" />
        <mention id="written_se03.33" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_se03.23" variable="s" concept="sneer-01" />
        <implicitrole id="written_se03.25" parentvariable="i2" parentconcept="investigate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_se03.26" variable="s" concept="say-01" />
        <implicitrole id="written_se03.26" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_se03.28" variable="v" concept="voice" />
        <mention id="written_se03.29" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_se03.31" variable="w" concept="waitress" />
        <mention id="written_se03.32" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_se03.32" variable="w2" concept="we" />
        <implicitrole id="written_se03.32" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_se03.32" variable="m2" concept="milk" />
        <mention id="written_se03.38" variable="m" concept="milk" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_se03.33" variable="r" concept="return-02" />
        <implicitrole id="written_se03.34" parentvariable="o" parentconcept="offer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_se03.39" variable="m" concept="map" />
        <implicitrole id="written_se03.39" parentvariable="s" parentconcept="spread-03" argument="ARG1" />
        <mention id="written_se03.43" variable="s" concept="sheet" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_se03.40" variable="b" concept="be-located-at-91" />
        <mention id="written_se03.41" variable="t" concept="thing" />
        <implicitrole id="written_se03.42" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
