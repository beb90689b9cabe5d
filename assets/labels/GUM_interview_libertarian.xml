<document>
  <sentences docid="GUM_interview_libertarian">
    <amr id="GUM_interview_libertarian-1" order="1" />
    <amr id="GUM_interview_libertarian-2" order="2" />
    <amr id="GUM_interview_libertarian-3" order="3" />
    <amr id="GUM_interview_libertarian-4" order="4" />
    <amr id="GUM_interview_libertarian-5" order="5" />
    <amr id="GUM_interview_libertarian-6" order="6" />
    <amr id="GUM_interview_libertarian-7" order="7" />
    <amr id="GUM_interview_libertarian-8" order="8" />
    <amr id="GUM_interview_libertarian-9" order="9" />
    <amr id="GUM_interview_libertarian-10" order="10" speaker="William Saturn" />
    <amr id="GUM_interview_libertarian-11" order="11" speaker="Robert Sarvis" />
    <amr id="GUM_interview_libertarian-12" order="12" speaker="Robert Sarvis" />
    <amr id="GUM_interview_libertarian-13" order="13" speaker="Robert Sarvis" />
    <amr id="GUM_interview_libertarian-14" order="14" speaker="Robert Sarvis" />
    <amr id="GUM_interview_libertarian-15" order="15" speaker="Robert Sarvis" />
    <amr id="GUM_interview_libertarian-16" order="16" speaker="William Saturn" />
    <amr id="GUM_interview_libertarian-17" order="17" speaker="William Saturn" />
    <amr id="GUM_interview_libertarian-18" order="18" speaker="Robert Sarvis" />
    <amr id="GUM_interview_libertarian-19" order="19" speaker="Robert Sarvis" />
    <amr id="GUM_interview_libertarian-20" order="20" speaker="Robert Sarvis" />
    <amr id="GUM_interview_libertarian-21" order="21" speaker="Robert Sarvis" />
    <amr id="GUM_interview_libertarian-22" order="22" speaker="Robert Sarvis" />
    <amr id="GUM_interview_libertarian-23" order="23" speaker="William Saturn" />
    <amr id="GUM_interview_libertarian-24" order="24" speaker="William Saturn" />
    <amr id="GUM_interview_libertarian-25" order="25" speaker="Robert Sarvis" />
    <amr id="GUM_interview_libertarian-26" order="26" speaker="Robert Sarvis" />
    <amr id="GUM_interview_libertarian-27" order="27" speaker="Robert Sarvis" />
    <amr id="GUM_interview_libertarian-28" order="28" speaker="Robert Sarvis" />
    <amr id="GUM_interview_libertarian-29" order="29" speaker="Robert Sarvis" />
    <amr id="GUM_interview_libertarian-30" order="30" speaker="William Saturn" />
    <amr id="GUM_interview_libertarian-31" order="31" speaker="Robert Sarvis" />
    <amr id="GUM_interview_libertarian-32" order="32" speaker="Robert Sarvis" />
    <amr id="GUM_interview_libertarian-33" order="33" speaker="Robert Sarvis" />
    <amr id="GUM_interview_libertarian-34" order="34" speaker="Robert Sarvis" />
    <amr id="GUM_interview_libertarian-35" order="35" speaker="William Saturn" />
    <amr id="GUM_interview_libertarian-36" order="36" speaker="Robert Sarvis" />
    <amr id="GUM_interview_libertarian-37" order="37" speaker="Robert Sarvis" />
    <amr id="GUM_interview_libertarian-38" order="38" speaker="Robert Sarvis" />
    <amr id="GUM_interview_libertarian-39" order="39" />
    <amr id="GUM_interview_libertarian-40" order="40" />
    <amr id="GUM_interview_libertarian-41" order="41" />
    <amr id="GUM_interview_libertarian-42" order="42" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_interview_libertarian-1" variable="p" concept="publication" />
        <mention id="GUM_interview_libertarian-3" variable="p4" concept="publication" />
        <mention id="GUM_interview_libertarian-8" variable="p5" concept="publication" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_interview_libertarian-1" variable="p2" concept="person" />
        <implicitrole id="GUM_interview_libertarian-1" parentvariable="n3" parentconcept="nominate-01" argument="ARG1" />
        <mention id="GUM_interview_libertarian-3" variable="p" concept="person" />
        <implicitrole id="GUM_interview_libertarian-3" parentvariable="n" parentconcept="nominate-01" argument="ARG1" />
        <implicitrole id="GUM_interview_libertarian-3" parentvariable="q" parentconcept="question-01" argument="ARG2" />
        <implicitrole id="GUM_interview_libertarian-3" parentvariable="s2" parentconcept="submit-01" argument="ARG2" />
        <mention id="GUM_interview_libertarian-4" variable="p" concept="person" />
        <mention id="GUM_interview_libertarian-5" variable="h2" concept="he" />
        <mention id="GUM_interview_libertarian-7" variable="p" concept="person" />
        <mention id="GUM_interview_libertarian-8" variable="p" concept="person" />
        <implicitrole id="GUM_interview_libertarian-8" parentvariable="p3" parentconcept="plan-01" argument="ARG0" />
        <mention id="GUM_interview_libertarian-10" variable="y" concept="you" />
        <mention id="GUM_interview_libertarian-11" variable="i" concept="i" />
        <mention id="GUM_interview_libertarian-12" variable="i" concept="i" />
        <mention id="GUM_interview_libertarian-13" variable="i" concept="i" />
        <mention id="GUM_interview_libertarian-14" variable="i" concept="i" />
        <mention id="GUM_interview_libertarian-15" variable="i" concept="i" />
        <mention id="GUM_interview_libertarian-16" variable="y" concept="you" />
        <mention id="GUM_interview_libertarian-17" variable="y" concept="you" />
        <mention id="GUM_interview_libertarian-23" variable="y" concept="you" />
        <mention id="GUM_interview_libertarian-24" variable="y" concept="you" />
        <implicitrole id="GUM_interview_libertarian-24" parentvariable="s" parentconcept="succeed-01" argument="ARG0" />
        <mention id="GUM_interview_libertarian-28" variable="i" concept="i" />
        <mention id="GUM_interview_libertarian-29" variable="i" concept="i" />
        <mention id="GUM_interview_libertarian-30" variable="y" concept="you" />
        <mention id="GUM_interview_libertarian-35" variable="y" concept="you" />
        <mention id="GUM_interview_libertarian-39" variable="p" concept="person" />
        <mention id="GUM_interview_libertarian-40" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_interview_libertarian-1" variable="p3" concept="political-party" />
        <mention id="GUM_interview_libertarian-3" variable="p2" concept="political-party" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_interview_libertarian-1" variable="s" concept="state" />
        <mention id="GUM_interview_libertarian-3" variable="s" concept="state" />
        <mention id="GUM_interview_libertarian-4" variable="s" concept="state" />
        <mention id="GUM_interview_libertarian-5" variable="s2" concept="state" />
        <implicitrole id="GUM_interview_libertarian-6" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_interview_libertarian-7" variable="s4" concept="state" />
        <mention id="GUM_interview_libertarian-8" variable="s2" concept="state" />
        <mention id="GUM_interview_libertarian-11" variable="s" concept="state" />
        <mention id="GUM_interview_libertarian-11" variable="c4" concept="commonwealth" />
        <mention id="GUM_interview_libertarian-14" variable="s" concept="state" />
        <mention id="GUM_interview_libertarian-16" variable="s" concept="state" />
        <implicitrole id="GUM_interview_libertarian-19" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_interview_libertarian-29" variable="s2" concept="state" />
        <mention id="GUM_interview_libertarian-35" variable="s" concept="state" />
        <implicitrole id="GUM_interview_libertarian-40" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_interview_libertarian-41" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_interview_libertarian-1" variable="h" concept="have-org-role-91" />
        <mention id="GUM_interview_libertarian-3" variable="h2" concept="have-org-role-91" />
        <implicitrole id="GUM_interview_libertarian-6" parentvariable="e" parentconcept="elect-01" argument="ARG2" />
        <mention id="GUM_interview_libertarian-30" variable="p2" concept="person" />
        <mention id="GUM_interview_libertarian-40" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_interview_libertarian-1" variable="i" concept="interview-01" />
        <mention id="GUM_interview_libertarian-9" variable="i" concept="interview-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_interview_libertarian-1" variable="n3" concept="nominate-01" />
        <mention id="GUM_interview_libertarian-3" variable="n" concept="nominate-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_interview_libertarian-2" variable="d" concept="date-entity" />
        <mention id="GUM_interview_libertarian-38" variable="t" concept="today" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_interview_libertarian-3" variable="p3" concept="person" />
        <implicitrole id="GUM_interview_libertarian-3" parentvariable="q" parentconcept="question-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_interview_libertarian-4" variable="e" concept="elect-01" />
        <implicitrole id="GUM_interview_libertarian-5" parentvariable="p2" parentconcept="poll-01" argument="ARG2" />
        <mention id="GUM_interview_libertarian-6" variable="e" concept="elect-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_interview_libertarian-4" variable="p2" concept="poll-01" />
        <mention id="GUM_interview_libertarian-23" variable="p" concept="poll-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_interview_libertarian-4" variable="g" concept="garner-01" />
        <mention id="GUM_interview_libertarian-23" variable="d" concept="do-02" />
        <mention id="GUM_interview_libertarian-24" variable="s" concept="succeed-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_interview_libertarian-5" variable="p8" concept="political-party" />
        <mention id="GUM_interview_libertarian-33" variable="p5" concept="political-organization" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_interview_libertarian-5" variable="p10" concept="political-party" />
        <mention id="GUM_interview_libertarian-18" variable="p4" concept="political-organization" />
        <mention id="GUM_interview_libertarian-33" variable="p7" concept="political-organization" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_interview_libertarian-6" variable="p" concept="person" />
        <mention id="GUM_interview_libertarian-8" variable="p2" concept="person" />
        <mention id="GUM_interview_libertarian-16" variable="p" concept="person" />
        <mention id="GUM_interview_libertarian-17" variable="h" concept="he" />
        <mention id="GUM_interview_libertarian-18" variable="p" concept="person" />
        <mention id="GUM_interview_libertarian-19" variable="h" concept="he" />
        <implicitrole id="GUM_interview_libertarian-19" parentvariable="e" parentconcept="effort-01" argument="ARG0" />
        <mention id="GUM_interview_libertarian-20" variable="h" concept="he" />
        <mention id="GUM_interview_libertarian-21" variable="h" concept="he" />
        <mention id="GUM_interview_libertarian-22" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_interview_libertarian-7" variable="c3" concept="campaign-01" />
        <mention id="GUM_interview_libertarian-8" variable="c" concept="campaign-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_interview_libertarian-7" variable="c" concept="choose-01" />
        <mention id="GUM_interview_libertarian-21" variable="c" concept="choose-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_interview_libertarian-8" variable="b" concept="background" />
        <mention id="GUM_interview_libertarian-10" variable="b" concept="background" />
        <mention id="GUM_interview_libertarian-14" variable="b" concept="background" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_interview_libertarian-8" variable="t" concept="tenure" />
        <mention id="GUM_interview_libertarian-18" variable="t2" concept="term" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_interview_libertarian-8" variable="v" concept="view-02" />
        <mention id="GUM_interview_libertarian-16" variable="t" concept="think-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_interview_libertarian-8" variable="a2" concept="agenda" />
        <mention id="GUM_interview_libertarian-30" variable="a" concept="agenda" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_interview_libertarian-8" variable="i" concept="implement-01" />
        <mention id="GUM_interview_libertarian-30" variable="i" concept="implement-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_interview_libertarian-8" variable="p4" concept="person" />
        <mention id="GUM_interview_libertarian-35" variable="p" concept="person" />
        <mention id="GUM_interview_libertarian-36" variable="p" concept="person" />
        <mention id="GUM_interview_libertarian-37" variable="h" concept="he" />
        <mention id="GUM_interview_libertarian-38" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_interview_libertarian-8" variable="a3" concept="admire-01" />
        <mention id="GUM_interview_libertarian-35" variable="a2" concept="admire-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_interview_libertarian-10" variable="p" concept="person" />
        <mention id="GUM_interview_libertarian-25" variable="p" concept="person" />
        <mention id="GUM_interview_libertarian-26" variable="t2" concept="they" />
        <mention id="GUM_interview_libertarian-27" variable="p" concept="person" />
        <implicitrole id="GUM_interview_libertarian-34" parentvariable="r2" parentconcept="repudiate-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_interview_libertarian-14" variable="i2" concept="issue-02" />
        <mention id="GUM_interview_libertarian-28" variable="i2" concept="issue-02" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_interview_libertarian-14" variable="u" concept="understand-01" />
        <mention id="GUM_interview_libertarian-28" variable="u" concept="understand-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_interview_libertarian-14" variable="s2" concept="solution" />
        <mention id="GUM_interview_libertarian-28" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_interview_libertarian-15" variable="s" concept="stand-11" />
        <mention id="GUM_interview_libertarian-28" variable="s4" concept="stand-11" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_interview_libertarian-15" variable="c3" concept="cronyism" />
        <mention id="GUM_interview_libertarian-28" variable="c" concept="cronyism" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_interview_libertarian-15" variable="c4" concept="corporatism" />
        <mention id="GUM_interview_libertarian-28" variable="c2" concept="corporatism" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_interview_libertarian-15" variable="r" concept="rule" />
        <mention id="GUM_interview_libertarian-28" variable="r" concept="rule" />
        <mention id="GUM_interview_libertarian-37" variable="r" concept="rule" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_interview_libertarian-18" variable="t" concept="tax-01" />
        <mention id="GUM_interview_libertarian-20" variable="t" concept="tax-01" />
        <mention id="GUM_interview_libertarian-21" variable="t" concept="tax-01" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_interview_libertarian-18" variable="d" concept="do-02" />
        <mention id="GUM_interview_libertarian-19" variable="e" concept="effort-01" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_interview_libertarian-20" variable="t2" concept="transport-01" />
        <mention id="GUM_interview_libertarian-20" variable="t3" concept="transport-01" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_interview_libertarian-20" variable="b" concept="bill" />
        <implicitrole id="GUM_interview_libertarian-20" parentvariable="f" parentconcept="flaw-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_interview_libertarian-27" variable="p2" concept="party" />
        <mention id="GUM_interview_libertarian-27" variable="p3" concept="party" />
        <mention id="GUM_interview_libertarian-31" variable="p7" concept="party" />
        <mention id="GUM_interview_libertarian-32" variable="p4" concept="party" />
        <implicitrole id="GUM_interview_libertarian-32" parentvariable="s" parentconcept="share-01" argument="ARG2" />
        <mention id="GUM_interview_libertarian-33" variable="p2" concept="party" />
        <mention id="GUM_interview_libertarian-33" variable="b2" concept="both" />
        <mention id="GUM_interview_libertarian-34" variable="p5" concept="party" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_interview_libertarian-28" variable="p" concept="person" />
        <mention id="GUM_interview_libertarian-28" variable="p2" concept="person" />
        <implicitrole id="GUM_interview_libertarian-28" parentvariable="k3" parentconcept="know-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_interview_libertarian-30" variable="g" concept="government-organization" />
        <mention id="GUM_interview_libertarian-31" variable="g2" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_interview_libertarian-31" variable="p5" concept="party" />
        <mention id="GUM_interview_libertarian-34" variable="p2" concept="party" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_interview_libertarian-33" variable="w" concept="we" />
        <implicitrole id="GUM_interview_libertarian-33" parentvariable="w2" parentconcept="work-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
