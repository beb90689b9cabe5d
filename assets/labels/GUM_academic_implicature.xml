<document>
  <sentences docid="GUM_academic_implicature">
    <amr id="GUM_academic_implicature-1" order="1" />
    <amr id="GUM_academic_implicature-2" order="2" />
    <amr id="GUM_academic_implicature-3" order="3" />
    <amr id="GUM_academic_implicature-4" order="4" />
    <amr id="GUM_academic_implicature-5" order="5" />
    <amr id="GUM_academic_implicature-6" order="6" />
    <amr id="GUM_academic_implicature-7" order="7" />
    <amr id="GUM_academic_implicature-8" order="8" />
    <amr id="GUM_academic_implicature-9" order="9" />
    <amr id="GUM_academic_implicature-10" order="10" />
    <amr id="GUM_academic_implicature-11" order="11" />
    <amr id="GUM_academic_implicature-12" order="12" />
    <amr id="GUM_academic_implicature-13" order="13" />
    <amr id="GUM_academic_implicature-14" order="14" />
    <amr id="GUM_academic_implicature-15" order="15" />
    <amr id="GUM_academic_implicature-16" order="16" />
    <amr id="GUM_academic_implicature-17" order="17" />
    <amr id="GUM_academic_implicature-18" order="18" />
    <amr id="GUM_academic_implicature-19" order="19" />
    <amr id="GUM_academic_implicature-20" order="20" />
    <amr id="GUM_academic_implicature-21" order="21" />
    <amr id="GUM_academic_implicature-22" order="22" />
    <amr id="GUM_academic_implicature-23" order="23" />
    <amr id="GUM_academic_implicature-24" order="24" />
    <amr id="GUM_academic_implicature-25" order="25" />
    <amr id="GUM_academic_implicature-26" order="26" />
    <amr id="GUM_academic_implicature-27" order="27" />
    <amr id="GUM_academic_implicature-28" order="28" />
    <amr id="GUM_academic_implicature-29" order="29" />
    <amr id="GUM_academic_implicature-30" order="30" />
    <amr id="GUM_academic_implicature-31" order="31" />
    <amr id="GUM_academic_implicature-32" order="32" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_academic_implicature-2" variable="w" concept="we" />
        <mention id="GUM_academic_implicature-3" variable="w" concept="we" />
        <implicitrole id="GUM_academic_implicature-3" parentvariable="u" parentconcept="use-01" argument="ARG0" />
        <mention id="GUM_academic_implicature-4" variable="w" concept="we" />
        <implicitrole id="GUM_academic_implicature-5" parentvariable="f2" parentconcept="find-01" argument="ARG0" />
        <implicitrole id="GUM_academic_implicature-6" parentvariable="o" parentconcept="observe-01" argument="ARG0" />
        <implicitrole id="GUM_academic_implicature-25" parentvariable="p" parentconcept="pick-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_academic_implicature-2" variable="c" concept="child" />
        <mention id="GUM_academic_implicature-3" variable="p" concept="person" />
        <implicitrole id="GUM_academic_implicature-3" parentvariable="i" parentconcept="interpret-01" argument="ARG0" />
        <implicitrole id="GUM_academic_implicature-4" parentvariable="p2" parentconcept="perform-02" argument="ARG0" />
        <mention id="GUM_academic_implicature-26" variable="c3" concept="child" />
        <mention id="GUM_academic_implicature-31" variable="c" concept="child" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_academic_implicature-2" variable="h" concept="hypothesize-01" />
        <mention id="GUM_academic_implicature-4" variable="h" concept="hypothesize-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_academic_implicature-2" variable="i" concept="interpret-01" />
        <mention id="GUM_academic_implicature-3" variable="i" concept="interpret-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_academic_implicature-2" variable="t2" concept="thing" />
        <mention id="GUM_academic_implicature-9" variable="t" concept="thing" />
        <mention id="GUM_academic_implicature-21" variable="t4" concept="thing" />
        <mention id="GUM_academic_implicature-31" variable="t3" concept="thing" />
        <mention id="GUM_academic_implicature-32" variable="l" concept="language" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_academic_implicature-2" variable="c2" concept="collect-01" />
        <mention id="GUM_academic_implicature-26" variable="c4" concept="collect-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_academic_implicature-3" variable="f2" concept="felicity" />
        <mention id="GUM_academic_implicature-15" variable="f" concept="felicity" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_academic_implicature-3" variable="j" concept="judge-01" />
        <mention id="GUM_academic_implicature-15" variable="j" concept="judge-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_academic_implicature-3" variable="s" concept="session" />
        <mention id="GUM_academic_implicature-19" variable="t" concept="train-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_academic_implicature-4" variable="n" concept="number" />
        <mention id="GUM_academic_implicature-5" variable="n" concept="number" />
        <mention id="GUM_academic_implicature-6" variable="n" concept="number" />
        <mention id="GUM_academic_implicature-27" variable="n" concept="number" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_academic_implicature-4" variable="s4" concept="some" />
        <mention id="GUM_academic_implicature-5" variable="s7" concept="some" />
        <mention id="GUM_academic_implicature-6" variable="s" concept="some" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_academic_implicature-5" variable="i" concept="item" />
        <mention id="GUM_academic_implicature-11" variable="i2" concept="item" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_academic_implicature-5" variable="t" concept="thing" />
        <mention id="GUM_academic_implicature-7" variable="l" concept="limit-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_academic_implicature-5" variable="s9" concept="study-01" />
        <mention id="GUM_academic_implicature-8" variable="s" concept="study-01" />
        <mention id="GUM_academic_implicature-9" variable="i" concept="it" />
        <mention id="GUM_academic_implicature-17" variable="s" concept="study-01" />
        <mention id="GUM_academic_implicature-19" variable="s2" concept="study-01" />
        <implicitrole id="GUM_academic_implicature-19" parentvariable="i" parentconcept="include-01" argument="ARG2" />
        <mention id="GUM_academic_implicature-29" variable="s" concept="study-01" />
        <implicitrole id="GUM_academic_implicature-31" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_academic_implicature-6" variable="a3" concept="all" />
        <mention id="GUM_academic_implicature-6" variable="a" concept="all" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_academic_implicature-9" variable="a2" concept="acquire-01" />
        <mention id="GUM_academic_implicature-10" variable="a" concept="acquire-01" />
        <mention id="GUM_academic_implicature-32" variable="a5" concept="acquire-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_academic_implicature-10" variable="e" concept="ethnic-group" />
        <mention id="GUM_academic_implicature-10" variable="l" concept="language" />
        <implicitrole id="GUM_academic_implicature-10" parentvariable="u" parentconcept="use-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_academic_implicature-11" variable="s" concept="study-01" />
        <mention id="GUM_academic_implicature-12" variable="s" concept="study-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_academic_implicature-16" variable="d" concept="differ-02" />
        <mention id="GUM_academic_implicature-17" variable="d" concept="differ-02" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_academic_implicature-16" variable="p3" concept="person" />
        <mention id="GUM_academic_implicature-18" variable="p" concept="person" />
        <implicitrole id="GUM_academic_implicature-18" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_academic_implicature-16" variable="p2" concept="publication-91" />
        <mention id="GUM_academic_implicature-18" variable="s2" concept="study-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_academic_implicature-19" variable="c" concept="child" />
        <mention id="GUM_academic_implicature-20" variable="t" concept="they" />
        <mention id="GUM_academic_implicature-21" variable="c" concept="child" />
        <mention id="GUM_academic_implicature-22" variable="t2" concept="they" />
        <mention id="GUM_academic_implicature-23" variable="c" concept="child" />
        <implicitrole id="GUM_academic_implicature-23" parentvariable="a4" parentconcept="answer-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_academic_implicature-19" variable="i3" concept="item" />
        <mention id="GUM_academic_implicature-32" variable="i3" concept="item" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_academic_implicature-20" variable="y" concept="yes" />
        <mention id="GUM_academic_implicature-23" variable="y" concept="yes" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_academic_implicature-20" variable="p" concept="puppet" />
        <mention id="GUM_academic_implicature-21" variable="p3" concept="puppet" />
        <implicitrole id="GUM_academic_implicature-22" parentvariable="s2" parentconcept="say-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_academic_implicature-21" variable="a" concept="and" />
        <mention id="GUM_academic_implicature-22" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_academic_implicature-21" variable="t2" concept="task" />
        <mention id="GUM_academic_implicature-25" variable="t" concept="task" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_academic_implicature-23" variable="p3" concept="person" />
        <implicitrole id="GUM_academic_implicature-23" parentvariable="p4" parentconcept="polite-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_academic_implicature-25" variable="p2" concept="puppet" />
        <mention id="GUM_academic_implicature-26" variable="p2" concept="puppet" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_academic_implicature-28" variable="l" concept="language" />
        <mention id="GUM_academic_implicature-31" variable="l2" concept="language" />
        <mention id="GUM_academic_implicature-31" variable="l4" concept="language" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_academic_implicature-31" variable="t" concept="thing" />
        <mention id="GUM_academic_implicature-32" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_academic_implicature-32" variable="c" concept="combine-01" />
        <mention id="GUM_academic_implicature-32" variable="a3" concept="and" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
