<document>
  <sentences docid="written_nm08">
    <amr id="written_nm08.1" order="1" />
    <amr id="written_nm08.2" order="2" />
    <amr id="written_nm08.3" order="3" />
    <amr id="written_nm08.4" order="4" />
    <amr id="written_nm08.5" order="5" />
    <amr id="written_nm08.6" order="6" />
    <amr id="written_nm08.7" order="7" />
    <amr id="written_nm08.8" order="8" />
    <amr id="written_nm08.9" order="9" />
    <amr id="written_nm08.10" order="10" />
    <amr id="written_nm08.11" order="11" />
    <amr id="written_nm08.12" order="12" />
    <amr id="written_nm08.13" order="13" />
    <amr id="written_nm08.14" order="14" />
    <amr id="written_nm08.15" order="15" />
    <amr id="written_nm08.16" order="16" />
    <amr id="written_nm08.17" order="17" />
    <amr id="written_nm08.18" order="18" />
    <amr id="written_nm08.19" order="19" />
    <amr id="written_nm08.20" order="20" />
    <amr id="written_nm08.21" order="21" />
    <amr id="written_nm08.22" order="22" />
    <amr id="written_nm08.23" order="23" />
    <amr id="written_nm08.24" order="24" />
    <amr id="written_nm08.25" order="25" />
    <amr id="written_nm08.26" order="26" />
    <amr id="written_nm08.27" order="27" />
    <amr id="written_nm08.28" order="28" />
    <amr id="written_nm08.29" order="29" />
    <amr id="written_nm08.30" order="30" />
    <amr id="written_nm08.31" order="31" />
    <amr id="written_nm08.32" order="32" />
    <amr id="written_nm08.33" order="33" />
    <amr id="written_nm08.34" order="34" />
    <amr id="written_nm08.35" order="35" />
    <amr id="written_nm08.36" order="36" />
    <amr id="written_nm08.37" order="37" />
    <amr id="written_nm08.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nm08.1" variable="p" concept="person" />
        <mention id="written_nm08.2" variable="y2" concept="you" />
        <mention id="written_nm08.3" variable="y" concept="you" />
        <mention id="written_nm08.4" variable="y" concept="you" />
        <mention id="written_nm08.5" variable="y" concept="you" />
        <mention id="written_nm08.6" variable="y" concept="you" />
        <mention id="written_nm08.8" variable="y" concept="you" />
        <mention id="written_nm08.10" variable="y" concept="you" />
        <mention id="written_nm08.11" variable="y" concept="you" />
        <mention id="written_nm08.14" variable="y" concept="you" />
        <mention id="written_nm08.15" variable="y" concept="you" />
        <mention id="written_nm08.19" variable="y" concept="you" />
        <mention id="written_nm08.20" variable="y" concept="you" />
        <mention id="written_nm08.22" variable="y" concept="you" />
        <mention id="written_nm08.24" variable="y" concept="you" />
        <mention id="written_nm08.26" variable="y" concept="you" />
        <mention id="written_nm08.27" variable="y" concept="you" />
        <mention id="written_nm08.28" variable="y" concept="you" />
        <mention id="written_nm08.32" variable="y" concept="you" />
        <mention id="written_nm08.38" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_nm08.1" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <mention id="written_nm08.2" variable="h2" concept="here" />
        <implicitrole id="written_nm08.2" parentvariable="s2" parentconcept="survey-01" argument="ARG1" />
        <mention id="written_nm08.15" variable="h2" concept="house" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nm08.2" variable="i" concept="i" />
        <mention id="written_nm08.4" variable="i" concept="i" />
        <mention id="written_nm08.8" variable="i" concept="i" />
        <mention id="written_nm08.12" variable="i3" concept="i" />
        <mention id="written_nm08.15" variable="i" concept="i" />
        <mention id="written_nm08.19" variable="i" concept="i" />
        <mention id="written_nm08.20" variable="i" concept="i" />
        <mention id="written_nm08.21" variable="i" concept="i" />
        <mention id="written_nm08.24" variable="i" concept="i" />
        <mention id="written_nm08.27" variable="i" concept="i" />
        <mention id="written_nm08.29" variable="i" concept="i" />
        <mention id="written_nm08.31" variable="i" concept="i" />
        <mention id="written_nm08.33" variable="i" concept="i" />
        <mention id="written_nm08.34" variable="i" concept="i" />
        <mention id="written_nm08.35" variable="i" concept="i" />
        <mention id="written_nm08.37" variable="i" concept="i" />
        <mention id="written_nm08.38" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nm08.3" variable="k" concept="key" />
        <implicitrole id="written_nm08.3" parentvariable="t2" parentconcept="turn-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nm08.3" variable="w" concept="work-09" />
        <mention id="written_nm08.4" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nm08.4" variable="p" concept="person" />
        <implicitrole id="written_nm08.4" parentvariable="s2" parentconcept="see-01" argument="ARG0" />
        <implicitrole id="written_nm08.4" parentvariable="d2" parentconcept="differ-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nm08.5" variable="b" concept="boiler" />
        <mention id="written_nm08.6" variable="i" concept="it" />
        <mention id="written_nm08.7" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nm08.6" variable="p" concept="person" />
        <mention id="written_nm08.7" variable="h" concept="he" />
        <mention id="written_nm08.8" variable="h" concept="he" />
        <implicitrole id="written_nm08.8" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nm08.11" variable="p" concept="person" />
        <mention id="written_nm08.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nm08.11" variable="h" concept="hedge" />
        <mention id="written_nm08.12" variable="i" concept="it" />
        <mention id="written_nm08.12" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nm08.13" variable="p2" concept="person" />
        <mention id="written_nm08.15" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nm08.16" variable="c2" concept="cat" />
        <mention id="written_nm08.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nm08.17" variable="f" concept="feed-01" />
        <implicitrole id="written_nm08.18" parentvariable="s" parentconcept="stop-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nm08.20" variable="b2" concept="bulb" />
        <mention id="written_nm08.21" variable="t" concept="they" />
        <mention id="written_nm08.23" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nm08.20" variable="l" concept="lawn" />
        <implicitrole id="written_nm08.21" parentvariable="p" parentconcept="plant-01" argument="ARG2" />
        <mention id="written_nm08.22" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nm08.21" variable="p2" concept="person" />
        <implicitrole id="written_nm08.21" parentvariable="i2" parentconcept="ill-01" argument="ARG1" />
        <implicitrole id="written_nm08.21" parentvariable="g" parentconcept="go-02" argument="ARG0" />
        <mention id="written_nm08.22" variable="h" concept="he" />
        <mention id="written_nm08.23" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nm08.25" variable="a2" concept="apple" />
        <mention id="written_nm08.26" variable="f" concept="fruit" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nm08.28" variable="c" concept="creak-01" />
        <mention id="written_nm08.29" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nm08.30" variable="m" concept="mark" />
        <mention id="written_nm08.32" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nm08.30" variable="f" concept="frame" />
        <mention id="written_nm08.31" variable="w2" concept="wood" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nm08.31" variable="p" concept="person" />
        <mention id="written_nm08.33" variable="s" concept="she" />
        <implicitrole id="written_nm08.33" parentvariable="c2" parentconcept="call-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nm08.31" variable="t" concept="take-away-05" />
        <implicitrole id="written_nm08.31" parentvariable="i2" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nm08.35" variable="o" concept="one" />
        <mention id="written_nm08.35" variable="o2" concept="one" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
