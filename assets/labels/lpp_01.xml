<document>
  <sentences docid="lpp_01">
    <amr id="lpp_1943.1" order="1" />
    <amr id="lpp_1943.2" order="2" />
    <amr id="lpp_1943.3" order="3" />
    <amr id="lpp_1943.4" order="4" />
    <amr id="lpp_1943.5" order="5" />
    <amr id="lpp_1943.6" order="6" />
    <amr id="lpp_1943.7" order="7" />
    <amr id="lpp_1943.8" order="8" />
    <amr id="lpp_1943.9" order="9" />
    <amr id="lpp_1943.10" order="10" />
    <amr id="lpp_1943.11" order="11" />
    <amr id="lpp_1943.12" order="12" />
    <amr id="lpp_1943.13" order="13" />
    <amr id="lpp_1943.14" order="14" />
    <amr id="lpp_1943.15" order="15" />
    <amr id="lpp_1943.16" order="16" />
    <amr id="lpp_1943.17" order="17" />
    <amr id="lpp_1943.18" order="18" />
    <amr id="lpp_1943.19" order="19" />
    <amr id="lpp_1943.20" order="20" />
    <amr id="lpp_1943.21" order="21" />
    <amr id="lpp_1943.22" order="22" />
    <amr id="lpp_1943.23" order="23" />
    <amr id="lpp_1943.24" order="24" />
    <amr id="lpp_1943.25" order="25" />
    <amr id="lpp_1943.26" order="26" />
    <amr id="lpp_1943.27" order="27" />
    <amr id="lpp_1943.28" order="28" />
    <amr id="lpp_1943.29" order="29" />
    <amr id="lpp_1943.30" order="30" />
    <amr id="lpp_1943.31" order="31" />
    <amr id="lpp_1943.32" order="32" />
    <amr id="lpp_1943.33" order="33" />
    <amr id="lpp_1943.34" order="34" />
    <amr id="lpp_1943.35" order="35" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.2" variable="i" concept="i" />
        <mention id="lpp_1943.7" variable="i" concept="i" />
        <mention id="lpp_1943.8" variable="i" concept="i" />
        <mention id="lpp_1943.9" variable="i" concept="i" />
        <mention id="lpp_1943.10" variable="i2" concept="i" />
        <mention id="lpp_1943.13" variable="i" concept="i" />
        <mention id="lpp_1943.15" variable="i" concept="i" />
        <mention id="lpp_1943.17" variable="i" concept="i" />
        <mention id="lpp_1943.18" variable="i" concept="i" />
        <mention id="lpp_1943.19" variable="i" concept="i" />
        <mention id="lpp_1943.21" variable="i" concept="i" />
        <mention id="lpp_1943.22" variable="i" concept="i" />
        <mention id="lpp_1943.23" variable="i" concept="i" />
        <mention id="lpp_1943.25" variable="i" concept="i" />
        <mention id="lpp_1943.26" variable="i" concept="i" />
        <mention id="lpp_1943.27" variable="i" concept="i" />
        <mention id="lpp_1943.28" variable="i2" concept="i" />
        <mention id="lpp_1943.29" variable="i" concept="i" />
        <implicitrole id="lpp_1943.29" parentvariable="s" parentconcept="show-01" argument="ARG0" />
        <implicitrole id="lpp_1943.29" parentvariable="e" parentconcept="experiment-01" argument="ARG0" />
        <mention id="lpp_1943.30" variable="i" concept="i" />
        <mention id="lpp_1943.32" variable="i" concept="i" />
        <mention id="lpp_1943.33" variable="i" concept="i" />
        <mention id="lpp_1943.34" variable="i" concept="i" />
        <mention id="lpp_1943.35" variable="m2" concept="man" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.2" variable="p" concept="picture" />
        <mention id="lpp_1943.3" variable="i" concept="it" />
        <mention id="lpp_1943.4" variable="p" concept="picture" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="lpp_1943.2" variable="b2" concept="book" />
        <mention id="lpp_1943.5" variable="b2" concept="book" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.2" variable="f" concept="forest" />
        <mention id="lpp_1943.7" variable="j" concept="jungle" />
        <mention id="lpp_1943.32" variable="f" concept="forest" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="lpp_1943.2" variable="a" concept="age-01" />
        <mention id="lpp_1943.18" variable="a" concept="age-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="lpp_1943.5" variable="b" concept="boa" />
        <mention id="lpp_1943.6" variable="t" concept="they" />
        <mention id="lpp_1943.32" variable="b" concept="boa" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="lpp_1943.5" variable="s" concept="swallow-01" />
        <mention id="lpp_1943.6" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="lpp_1943.5" variable="p" concept="prey" />
        <implicitrole id="lpp_1943.6" parentvariable="d" parentconcept="digest-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="lpp_1943.8" variable="p2" concept="picture" />
        <mention id="lpp_1943.9" variable="p" concept="picture" />
        <mention id="lpp_1943.10" variable="i" concept="it" />
        <mention id="lpp_1943.10" variable="m" concept="masterpiece" />
        <mention id="lpp_1943.10" variable="p" concept="picture" />
        <mention id="lpp_1943.13" variable="p2" concept="picture" />
        <mention id="lpp_1943.14" variable="i" concept="it" />
        <mention id="lpp_1943.15" variable="i2" concept="it" />
        <mention id="lpp_1943.19" variable="p" concept="picture" />
        <mention id="lpp_1943.29" variable="p2" concept="picture" />
        <mention id="lpp_1943.31" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="lpp_1943.8" variable="d" concept="draw-01" />
        <mention id="lpp_1943.10" variable="d" concept="draw-01" />
        <mention id="lpp_1943.13" variable="d" concept="draw-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="lpp_1943.10" variable="g" concept="grown-up" />
        <mention id="lpp_1943.11" variable="t" concept="they" />
        <mention id="lpp_1943.15" variable="g" concept="grown-up" />
        <mention id="lpp_1943.16" variable="t" concept="they" />
        <implicitrole id="lpp_1943.16" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
        <mention id="lpp_1943.17" variable="g" concept="grown-up" />
        <mention id="lpp_1943.20" variable="g" concept="grown-up" />
        <mention id="lpp_1943.26" variable="g" concept="grown-up" />
        <mention id="lpp_1943.27" variable="t" concept="they" />
        <mention id="lpp_1943.28" variable="t2" concept="they" />
        <mention id="lpp_1943.29" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="lpp_1943.10" variable="a2" concept="ask-01" />
        <implicitrole id="lpp_1943.11" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="lpp_1943.10" variable="f" concept="frighten-01" />
        <mention id="lpp_1943.11" variable="f" concept="frighten-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="lpp_1943.14" variable="b2" concept="boa" />
        <mention id="lpp_1943.15" variable="b2" concept="boa" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="lpp_1943.15" variable="p2" concept="picture" />
        <mention id="lpp_1943.17" variable="p" concept="picture" />
        <mention id="lpp_1943.19" variable="p2" concept="picture" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="lpp_1943.17" variable="p2" concept="picture" />
        <mention id="lpp_1943.19" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="lpp_1943.17" variable="g2" concept="geography" />
        <mention id="lpp_1943.22" variable="g" concept="geography" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="lpp_1943.17" variable="r" concept="respond-01" />
        <mention id="lpp_1943.18" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="lpp_1943.27" variable="s" concept="see-01" />
        <mention id="lpp_1943.28" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="lpp_1943.29" variable="p" concept="person" />
        <mention id="lpp_1943.30" variable="p" concept="person" />
        <mention id="lpp_1943.31" variable="o" concept="or" />
        <mention id="lpp_1943.32" variable="p" concept="person" />
        <mention id="lpp_1943.33" variable="h" concept="he" />
        <mention id="lpp_1943.34" variable="h" concept="he" />
        <mention id="lpp_1943.35" variable="g" concept="grown-up" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="lpp_1943.29" variable="m" concept="meet-02" />
        <mention id="lpp_1943.35" variable="m" concept="meet-02" />
      </identchain>
    </identity>
  </relations>
</document>
