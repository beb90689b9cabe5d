<document>
  <sentences docid="GUM_academic_games">
    <amr id="GUM_academic_games-1" order="1" />
    <amr id="GUM_academic_games-2" order="2" />
    <amr id="GUM_academic_games-3" order="3" />
    <amr id="GUM_academic_games-4" order="4" />
    <amr id="GUM_academic_games-5" order="5" />
    <amr id="GUM_academic_games-6" order="6" />
    <amr id="GUM_academic_games-7" order="7" />
    <amr id="GUM_academic_games-8" order="8" />
    <amr id="GUM_academic_games-9" order="9" />
    <amr id="GUM_academic_games-10" order="10" />
    <amr id="GUM_academic_games-11" order="11" />
    <amr id="GUM_academic_games-12" order="12" />
    <amr id="GUM_academic_games-13" order="13" />
    <amr id="GUM_academic_games-14" order="14" />
    <amr id="GUM_academic_games-15" order="15" />
    <amr id="GUM_academic_games-16" order="16" />
    <amr id="GUM_academic_games-17" order="17" />
    <amr id="GUM_academic_games-18" order="18" />
    <amr id="GUM_academic_games-19" order="19" />
    <amr id="GUM_academic_games-20" order="20" />
    <amr id="GUM_academic_games-21" order="21" />
    <amr id="GUM_academic_games-22" order="22" />
    <amr id="GUM_academic_games-23" order="23" />
    <amr id="GUM_academic_games-24" order="24" />
    <amr id="GUM_academic_games-25" order="25" />
    <amr id="GUM_academic_games-26" order="26" />
    <amr id="GUM_academic_games-27" order="27" />
    <amr id="GUM_academic_games-28" order="28" />
    <amr id="GUM_academic_games-29" order="29" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_academic_games-1" variable="g" concept="game" />
        <implicitrole id="GUM_academic_games-2" parentvariable="c" parentconcept="contribute-01" argument="ARG0" />
        <mention id="GUM_academic_games-5" variable="g" concept="game" />
        <implicitrole id="GUM_academic_games-5" parentvariable="p" parentconcept="propose-01" argument="ARG0" />
        <mention id="GUM_academic_games-13" variable="g" concept="game" />
        <mention id="GUM_academic_games-14" variable="g" concept="game" />
        <mention id="GUM_academic_games-16" variable="g" concept="game" />
        <mention id="GUM_academic_games-29" variable="g" concept="game" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_academic_games-1" variable="s" concept="school" />
        <mention id="GUM_academic_games-9" variable="s" concept="school" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_academic_games-2" variable="a" concept="attend-02" />
        <mention id="GUM_academic_games-6" variable="a3" concept="attend-02" />
        <implicitrole id="GUM_academic_games-6" parentvariable="c2" parentconcept="complain-01" argument="ARG1" />
        <mention id="GUM_academic_games-8" variable="a3" concept="attend-02" />
        <mention id="GUM_academic_games-9" variable="a" concept="attend-02" />
        <mention id="GUM_academic_games-9" variable="p2" concept="process-02" />
        <mention id="GUM_academic_games-10" variable="a2" concept="attend-02" />
        <mention id="GUM_academic_games-13" variable="a3" concept="attend-02" />
        <mention id="GUM_academic_games-14" variable="a3" concept="attend-02" />
        <mention id="GUM_academic_games-17" variable="a7" concept="attend-02" />
        <mention id="GUM_academic_games-25" variable="a2" concept="attend-02" />
        <mention id="GUM_academic_games-27" variable="a5" concept="attend-02" />
        <mention id="GUM_academic_games-28" variable="a4" concept="attend-02" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_academic_games-3" variable="o" concept="organization" />
        <mention id="GUM_academic_games-4" variable="o" concept="organization" />
        <mention id="GUM_academic_games-19" variable="u2" concept="university" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_academic_games-5" variable="f2" concept="function-01" />
        <mention id="GUM_academic_games-7" variable="p14" concept="process-02" />
        <mention id="GUM_academic_games-14" variable="f" concept="function-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_academic_games-6" variable="s2" concept="study-01" />
        <mention id="GUM_academic_games-10" variable="s" concept="study-01" />
        <implicitrole id="GUM_academic_games-10" parentvariable="p" parentconcept="propose-01" argument="ARG0" />
        <mention id="GUM_academic_games-11" variable="i" concept="it" />
        <mention id="GUM_academic_games-15" variable="s" concept="study-01" />
        <mention id="GUM_academic_games-16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_academic_games-6" variable="p2" concept="process-02" />
        <mention id="GUM_academic_games-16" variable="p6" concept="process-02" />
        <mention id="GUM_academic_games-29" variable="p" concept="process-02" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_academic_games-7" variable="g" concept="game" />
        <mention id="GUM_academic_games-8" variable="g" concept="game" />
        <mention id="GUM_academic_games-8" variable="g2" concept="game" />
        <mention id="GUM_academic_games-11" variable="g" concept="game" />
        <mention id="GUM_academic_games-12" variable="g" concept="game" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_academic_games-7" variable="d3" concept="date-entity" />
        <mention id="GUM_academic_games-7" variable="d" concept="date-entity" />
        <mention id="GUM_academic_games-8" variable="d5" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_academic_games-7" variable="p6" concept="person" />
        <mention id="GUM_academic_games-7" variable="p8" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_academic_games-8" variable="p13" concept="person" />
        <mention id="GUM_academic_games-8" variable="p14" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_academic_games-8" variable="u" concept="use-01" />
        <mention id="GUM_academic_games-8" variable="u2" concept="use-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_academic_games-8" variable="m2" concept="memory" />
        <mention id="GUM_academic_games-14" variable="m" concept="memory" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_academic_games-9" variable="c2" concept="child" />
        <implicitrole id="GUM_academic_games-9" parentvariable="d" parentconcept="distract-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_academic_games-10" variable="c2" concept="classroom" />
        <mention id="GUM_academic_games-11" variable="c2" concept="classroom" />
        <mention id="GUM_academic_games-18" variable="c2" concept="classroom" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_academic_games-13" variable="w" concept="we" />
        <implicitrole id="GUM_academic_games-16" parentvariable="o" parentconcept="observe-01" argument="ARG0" />
        <implicitrole id="GUM_academic_games-16" parentvariable="i3" parentconcept="interview-01" argument="ARG0" />
        <mention id="GUM_academic_games-17" variable="w" concept="we" />
        <implicitrole id="GUM_academic_games-24" parentvariable="p" parentconcept="perform-02" argument="ARG0" />
        <mention id="GUM_academic_games-29" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_academic_games-13" variable="s" concept="system" />
        <mention id="GUM_academic_games-13" variable="h" concept="hotel" />
        <mention id="GUM_academic_games-18" variable="p" concept="product" />
        <mention id="GUM_academic_games-21" variable="o" concept="organization" />
        <mention id="GUM_academic_games-22" variable="a3" concept="application" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_academic_games-13" variable="d2" concept="database" />
        <mention id="GUM_academic_games-21" variable="d2" concept="database" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_academic_games-16" variable="i2" concept="intervene-01" />
        <mention id="GUM_academic_games-20" variable="i3" concept="intervene-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_academic_games-16" variable="i3" concept="interview-01" />
        <mention id="GUM_academic_games-27" variable="i" concept="interview-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_academic_games-16" variable="p3" concept="person" />
        <mention id="GUM_academic_games-22" variable="p5" concept="person" />
        <mention id="GUM_academic_games-28" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_academic_games-17" variable="i2" concept="intervene-01" />
        <mention id="GUM_academic_games-18" variable="i" concept="intervene-01" />
        <mention id="GUM_academic_games-20" variable="i" concept="intervene-01" />
        <mention id="GUM_academic_games-24" variable="i" concept="intervene-01" />
        <mention id="GUM_academic_games-28" variable="i3" concept="intervene-01" />
        <mention id="GUM_academic_games-29" variable="i" concept="intervene-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_academic_games-17" variable="t" concept="thing" />
        <mention id="GUM_academic_games-20" variable="t" concept="test-01" />
        <mention id="GUM_academic_games-25" variable="t2" concept="thing" />
        <mention id="GUM_academic_games-26" variable="t2" concept="test-01" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_academic_games-17" variable="s4" concept="speed" />
        <mention id="GUM_academic_games-23" variable="s3" concept="speed" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_academic_games-17" variable="a3" concept="attend-02" />
        <mention id="GUM_academic_games-26" variable="a" concept="attend-02" />
        <mention id="GUM_academic_games-29" variable="a2" concept="attend-02" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_academic_games-19" variable="t" concept="thing" />
        <mention id="GUM_academic_games-19" variable="p" concept="person" />
        <mention id="GUM_academic_games-23" variable="p" concept="person" />
        <mention id="GUM_academic_games-27" variable="p" concept="person" />
        <implicitrole id="GUM_academic_games-27" parentvariable="c" parentconcept="capable-01" argument="ARG1" />
        <implicitrole id="GUM_academic_games-27" parentvariable="a2" parentconcept="act-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_academic_games-19" variable="g" concept="group" />
        <mention id="GUM_academic_games-19" variable="a2" concept="and" />
        <mention id="GUM_academic_games-24" variable="g" concept="group" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_academic_games-19" variable="p2" concept="person" />
        <mention id="GUM_academic_games-20" variable="o" concept="ordinal-entity" />
        <mention id="GUM_academic_games-25" variable="g2" concept="group" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_academic_games-20" variable="g" concept="group" />
        <mention id="GUM_academic_games-25" variable="g" concept="group" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_academic_games-22" variable="p" concept="perform-02" />
        <implicitrole id="GUM_academic_games-22" parentvariable="m" parentconcept="monitor-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_academic_games-23" variable="v" concept="variable" />
        <mention id="GUM_academic_games-23" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_academic_games-24" variable="d" concept="differ-02" />
        <mention id="GUM_academic_games-25" variable="d" concept="differ-02" />
        <mention id="GUM_academic_games-26" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_academic_games-26" variable="i2" concept="improve-01" />
        <mention id="GUM_academic_games-29" variable="i2" concept="improve-01" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_academic_games-27" variable="c" concept="capable-01" />
        <mention id="GUM_academic_games-28" variable="c2" concept="capable-01" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_academic_games-27" variable="a4" concept="activity-06" />
        <mention id="GUM_academic_games-28" variable="a3" concept="activity-06" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
