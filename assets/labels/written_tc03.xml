<document>
  <sentences docid="written_tc03">
    <amr id="written_tc03.1" order="1" />
    <amr id="written_tc03.2" order="2" />
    <amr id="written_tc03.3" order="3" />
    <amr id="written_tc03.4" order="4" />
    <amr id="written_tc03.5" order="5" />
    <amr id="written_tc03.6" order="6" />
    <amr id="written_tc03.7" order="7" />
    <amr id="written_tc03.8" order="8" />
    <amr id="written_tc03.9" order="9" />
    <amr id="written_tc03.10" order="10" />
    <amr id="written_tc03.11" order="11" />
    <amr id="written_tc03.12" order="12" />
    <amr id="written_tc03.13" order="13" />
    <amr id="written_tc03.14" order="14" />
    <amr id="written_tc03.15" order="15" />
    <amr id="written_tc03.16" order="16" />
    <amr id="written_tc03.17" order="17" />
    <amr id="written_tc03.18" order="18" />
    <amr id="written_tc03.19" order="19" />
    <amr id="written_tc03.20" order="20" />
    <amr id="written_tc03.21" order="21" />
    <amr id="written_tc03.22" order="22" />
    <amr id="written_tc03.23" order="23" />
    <amr id="written_tc03.24" order="24" />
    <amr id="written_tc03.25" order="25" />
    <amr id="written_tc03.26" order="26" />
    <amr id="written_tc03.27" order="27" />
    <amr id="written_tc03.28" order="28" />
    <amr id="written_tc03.29" order="29" />
    <amr id="written_tc03.30" order="30" />
    <amr id="written_tc03.31" order="31" />
    <amr id="written_tc03.32" order="32" />
    <amr id="written_tc03.33" order="33" />
    <amr id="written_tc03.34" order="34" />
    <amr id="written_tc03.35" order="35" />
    <amr id="written_tc03.36" order="36" />
    <amr id="written_tc03.37" order="37" />
    <amr id="written_tc03.38" order="38" />
    <amr id="written_tc03.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tc03.1" variable="w" concept="wolf" />
        <mention id="written_tc03.2" variable="t2" concept="they" />
        <mention id="written_tc03.4" variable="w" concept="we" />
        <mention id="written_tc03.8" variable="w" concept="we" />
        <mention id="written_tc03.14" variable="o" concept="other" />
        <mention id="written_tc03.15" variable="t" concept="they" />
        <mention id="written_tc03.16" variable="t" concept="they" />
        <mention id="written_tc03.21" variable="t" concept="they" />
        <mention id="written_tc03.23" variable="t" concept="they" />
        <mention id="written_tc03.23" variable="t2" concept="they" />
        <mention id="written_tc03.24" variable="t" concept="they" />
        <implicitrole id="written_tc03.30" parentvariable="e" parentconcept="eat-01" argument="ARG0" />
        <mention id="written_tc03.35" variable="p" concept="pack" />
        <implicitrole id="written_tc03.35" parentvariable="n" parentconcept="negotiate-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tc03.1" variable="s2" concept="sheep" />
        <implicitrole id="written_tc03.1" parentvariable="p" parentconcept="propose-01" argument="ARG3" />
        <mention id="written_tc03.5" variable="y" concept="you" />
        <mention id="written_tc03.6" variable="s" concept="sheep" />
        <mention id="written_tc03.7" variable="t" concept="they" />
        <mention id="written_tc03.8" variable="y" concept="you" />
        <implicitrole id="written_tc03.9" parentvariable="g" parentconcept="grant-01" argument="ARG0" />
        <mention id="written_tc03.10" variable="f" concept="flock" />
        <mention id="written_tc03.23" variable="w" concept="we" />
        <mention id="written_tc03.30" variable="t" concept="they" />
        <implicitrole id="written_tc03.35" parentvariable="n" parentconcept="negotiate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tc03.2" variable="s" concept="spokesman" />
        <mention id="written_tc03.3" variable="h" concept="he" />
        <mention id="written_tc03.10" variable="p" concept="person" />
        <mention id="written_tc03.11" variable="h" concept="he" />
        <mention id="written_tc03.12" variable="h2" concept="he" />
        <mention id="written_tc03.26" variable="l" concept="lecturer" />
        <mention id="written_tc03.27" variable="h" concept="he" />
        <mention id="written_tc03.28" variable="h2" concept="he" />
        <mention id="written_tc03.30" variable="i" concept="i" />
        <mention id="written_tc03.31" variable="y" concept="you" />
        <mention id="written_tc03.32" variable="i2" concept="i" />
        <mention id="written_tc03.33" variable="h" concept="he" />
        <mention id="written_tc03.34" variable="w" concept="wolf" />
        <implicitrole id="written_tc03.35" parentvariable="s" parentconcept="shoot-02" argument="ARG1" />
        <implicitrole id="written_tc03.39" parentvariable="l2" parentconcept="lecture-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tc03.8" variable="r" concept="require-01" />
        <mention id="written_tc03.9" variable="r" concept="request-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tc03.9" variable="d" concept="dog" />
        <mention id="written_tc03.18" variable="d" concept="dog" />
        <mention id="written_tc03.19" variable="h" concept="he" />
        <implicitrole id="written_tc03.19" parentvariable="i" parentconcept="insult-01" argument="ARG1" />
        <mention id="written_tc03.20" variable="h" concept="he" />
        <mention id="written_tc03.21" variable="y" concept="you" />
        <mention id="written_tc03.24" variable="d" concept="dog" />
        <mention id="written_tc03.25" variable="h2" concept="he" />
        <mention id="written_tc03.38" variable="d2" concept="dog" />
        <mention id="written_tc03.39" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tc03.10" variable="l" concept="lecture-01" />
        <mention id="written_tc03.30" variable="c2" concept="course" />
        <mention id="written_tc03.39" variable="l2" concept="lecture-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tc03.11" variable="f" concept="forest" />
        <mention id="written_tc03.26" variable="w" concept="wood" />
        <mention id="written_tc03.35" variable="f" concept="forest" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tc03.11" variable="c2" concept="cub" />
        <mention id="written_tc03.31" variable="c2" concept="cub" />
        <mention id="written_tc03.32" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tc03.12" variable="l" concept="lamb" />
        <mention id="written_tc03.13" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tc03.13" variable="a" concept="animal" />
        <mention id="written_tc03.13" variable="l" concept="lamb" />
        <mention id="written_tc03.14" variable="s" concept="she" />
        <mention id="written_tc03.15" variable="c" concept="child" />
        <mention id="written_tc03.18" variable="s" concept="she" />
        <implicitrole id="written_tc03.19" parentvariable="i" parentconcept="insult-01" argument="ARG0" />
        <mention id="written_tc03.20" variable="s" concept="she" />
        <mention id="written_tc03.21" variable="i" concept="i" />
        <mention id="written_tc03.22" variable="y" concept="you" />
        <mention id="written_tc03.23" variable="p" concept="person" />
        <mention id="written_tc03.25" variable="s3" concept="she" />
        <mention id="written_tc03.26" variable="s" concept="she" />
        <mention id="written_tc03.27" variable="s2" concept="she" />
        <mention id="written_tc03.29" variable="y" concept="you" />
        <mention id="written_tc03.30" variable="y" concept="you" />
        <mention id="written_tc03.33" variable="s" concept="she" />
        <mention id="written_tc03.34" variable="l" concept="lamb" />
        <mention id="written_tc03.36" variable="p" concept="person" />
        <mention id="written_tc03.37" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tc03.14" variable="p" concept="person" />
        <implicitrole id="written_tc03.14" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_tc03.15" variable="i" concept="i" />
        <mention id="written_tc03.16" variable="y" concept="you" />
        <mention id="written_tc03.17" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tc03.14" variable="g2" concept="grass" />
        <mention id="written_tc03.15" variable="g" concept="grass" />
        <mention id="written_tc03.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tc03.15" variable="w" concept="welcome-01" />
        <mention id="written_tc03.17" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tc03.18" variable="c" concept="call-01" />
        <mention id="written_tc03.19" variable="i" concept="insult-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tc03.18" variable="h" concept="hireling" />
        <mention id="written_tc03.19" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tc03.21" variable="o" concept="offer-01" />
        <mention id="written_tc03.22" variable="t" concept="that" />
        <mention id="written_tc03.27" variable="p" concept="purpose" />
      </identchain>
      <identchain relationid="rel-16">
        <implicitrole id="written_tc03.29" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <mention id="written_tc03.33" variable="f" concept="fold" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tc03.31" variable="d" concept="die-01" />
        <mention id="written_tc03.32" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_tc03.34" variable="s2" concept="shepherd" />
        <implicitrole id="written_tc03.35" parentvariable="s" parentconcept="shoot-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_tc03.34" variable="d" concept="do-02" />
        <mention id="written_tc03.35" variable="s" concept="shoot-02" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_tc03.36" variable="l2" concept="lamb" />
        <mention id="written_tc03.37" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_tc03.38" variable="s" concept="skin" />
        <implicitrole id="written_tc03.38" parentvariable="s2" parentconcept="see-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
