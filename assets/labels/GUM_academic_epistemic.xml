<document>
  <sentences docid="GUM_academic_epistemic">
    <amr id="GUM_academic_epistemic-1" order="1" />
    <amr id="GUM_academic_epistemic-2" order="2" />
    <amr id="GUM_academic_epistemic-3" order="3" />
    <amr id="GUM_academic_epistemic-4" order="4" />
    <amr id="GUM_academic_epistemic-5" order="5" />
    <amr id="GUM_academic_epistemic-6" order="6" />
    <amr id="GUM_academic_epistemic-7" order="7" />
    <amr id="GUM_academic_epistemic-8" order="8" />
    <amr id="GUM_academic_epistemic-9" order="9" />
    <amr id="GUM_academic_epistemic-10" order="10" />
    <amr id="GUM_academic_epistemic-11" order="11" />
    <amr id="GUM_academic_epistemic-12" order="12" />
    <amr id="GUM_academic_epistemic-13" order="13" />
    <amr id="GUM_academic_epistemic-14" order="14" />
    <amr id="GUM_academic_epistemic-15" order="15" />
    <amr id="GUM_academic_epistemic-16" order="16" />
    <amr id="GUM_academic_epistemic-17" order="17" />
    <amr id="GUM_academic_epistemic-18" order="18" />
    <amr id="GUM_academic_epistemic-19" order="19" />
    <amr id="GUM_academic_epistemic-20" order="20" />
    <amr id="GUM_academic_epistemic-21" order="21" />
    <amr id="GUM_academic_epistemic-22" order="22" />
    <amr id="GUM_academic_epistemic-23" order="23" />
    <amr id="GUM_academic_epistemic-24" order="24" />
    <amr id="GUM_academic_epistemic-25" order="25" />
    <amr id="GUM_academic_epistemic-26" order="26" />
    <amr id="GUM_academic_epistemic-27" order="27" />
    <amr id="GUM_academic_epistemic-28" order="28" />
    <amr id="GUM_academic_epistemic-29" order="29" />
    <amr id="GUM_academic_epistemic-30" order="30" />
    <amr id="GUM_academic_epistemic-31" order="31" />
    <amr id="GUM_academic_epistemic-32" order="32" />
    <amr id="GUM_academic_epistemic-33" order="33" />
    <amr id="GUM_academic_epistemic-34" order="34" />
    <amr id="GUM_academic_epistemic-35" order="35" />
    <amr id="GUM_academic_epistemic-36" order="36" />
    <amr id="GUM_academic_epistemic-37" order="37" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_academic_epistemic-1" variable="p" concept="pollute-01" />
        <mention id="GUM_academic_epistemic-16" variable="p8" concept="pollute-01" />
        <mention id="GUM_academic_epistemic-28" variable="p2" concept="pollute-01" />
        <mention id="GUM_academic_epistemic-30" variable="p2" concept="pollute-01" />
        <mention id="GUM_academic_epistemic-31" variable="p2" concept="pollute-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_academic_epistemic-2" variable="a" concept="agent" />
        <mention id="GUM_academic_epistemic-3" variable="a" concept="agent" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_academic_epistemic-2" variable="p2" concept="person" />
        <mention id="GUM_academic_epistemic-2" variable="p3" concept="person" />
        <mention id="GUM_academic_epistemic-14" variable="e2" concept="expert-01" />
        <mention id="GUM_academic_epistemic-33" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_academic_epistemic-2" variable="c2" concept="criterion" />
        <mention id="GUM_academic_epistemic-4" variable="m" concept="marker" />
        <mention id="GUM_academic_epistemic-5" variable="c2" concept="criterion" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_academic_epistemic-4" variable="r" concept="recognize-02" />
        <mention id="GUM_academic_epistemic-5" variable="k" concept="know-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_academic_epistemic-4" variable="e2" concept="expertise" />
        <mention id="GUM_academic_epistemic-6" variable="e" concept="expertise" />
        <mention id="GUM_academic_epistemic-6" variable="e2" concept="expertise" />
        <mention id="GUM_academic_epistemic-6" variable="e3" concept="expertise" />
        <mention id="GUM_academic_epistemic-7" variable="e2" concept="expertise" />
        <mention id="GUM_academic_epistemic-9" variable="e2" concept="expertise" />
        <mention id="GUM_academic_epistemic-14" variable="e3" concept="expertise" />
        <mention id="GUM_academic_epistemic-19" variable="e" concept="expertise" />
        <mention id="GUM_academic_epistemic-27" variable="e2" concept="expert-01" />
        <mention id="GUM_academic_epistemic-29" variable="e" concept="expertise" />
        <mention id="GUM_academic_epistemic-31" variable="e2" concept="expert-01" />
        <mention id="GUM_academic_epistemic-36" variable="e" concept="expertise" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_academic_epistemic-5" variable="p" concept="person" />
        <mention id="GUM_academic_epistemic-7" variable="a" concept="agent" />
        <implicitrole id="GUM_academic_epistemic-8" parentvariable="d" parentconcept="deceive-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_academic_epistemic-6" variable="m" concept="marker" />
        <mention id="GUM_academic_epistemic-6" variable="m3" concept="marker" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_academic_epistemic-7" variable="l" concept="live-01" />
        <mention id="GUM_academic_epistemic-8" variable="t" concept="this" />
        <implicitrole id="GUM_academic_epistemic-8" parentvariable="d2" parentconcept="diminish-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_academic_epistemic-7" variable="i" concept="inflate-01" />
        <mention id="GUM_academic_epistemic-8" variable="d" concept="deceive-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_academic_epistemic-8" variable="p" concept="person" />
        <mention id="GUM_academic_epistemic-27" variable="p2" concept="person" />
        <mention id="GUM_academic_epistemic-28" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_academic_epistemic-9" variable="s" concept="set-up-03" />
        <mention id="GUM_academic_epistemic-10" variable="p" concept="practice-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_academic_epistemic-9" variable="i2" concept="institution" />
        <mention id="GUM_academic_epistemic-9" variable="t" concept="this" />
        <mention id="GUM_academic_epistemic-30" variable="i2" concept="institution" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_academic_epistemic-9" variable="i3" concept="institution" />
        <mention id="GUM_academic_epistemic-30" variable="i" concept="institution" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_academic_epistemic-11" variable="o" concept="organization" />
        <mention id="GUM_academic_epistemic-12" variable="o" concept="organization" />
        <mention id="GUM_academic_epistemic-12" variable="c2" concept="college" />
        <mention id="GUM_academic_epistemic-13" variable="o" concept="organization" />
        <implicitrole id="GUM_academic_epistemic-13" parentvariable="c3" parentconcept="condemn-01" argument="ARG0" />
        <mention id="GUM_academic_epistemic-14" variable="o" concept="organization" />
        <mention id="GUM_academic_epistemic-15" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_academic_epistemic-11" variable="v" concept="viewpoint" />
        <mention id="GUM_academic_epistemic-13" variable="t" concept="thing" />
        <mention id="GUM_academic_epistemic-14" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_academic_epistemic-12" variable="p3" concept="profession" />
        <mention id="GUM_academic_epistemic-15" variable="p2" concept="profession" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_academic_epistemic-13" variable="p4" concept="pediatrician" />
        <mention id="GUM_academic_epistemic-13" variable="p7" concept="person" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_academic_epistemic-13" variable="o2" concept="organization" />
        <mention id="GUM_academic_epistemic-14" variable="o2" concept="organization" />
        <implicitrole id="GUM_academic_epistemic-14" parentvariable="h4" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_academic_epistemic-16" variable="c" concept="company" />
        <mention id="GUM_academic_epistemic-17" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_academic_epistemic-16" variable="a" concept="and" />
        <implicitrole id="GUM_academic_epistemic-16" parentvariable="e" parentconcept="effort-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_academic_epistemic-16" variable="c2" concept="company" />
        <mention id="GUM_academic_epistemic-17" variable="o" concept="organization" />
        <mention id="GUM_academic_epistemic-18" variable="c3" concept="company" />
        <implicitrole id="GUM_academic_epistemic-18" parentvariable="d3" parentconcept="disseminate-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_academic_epistemic-16" variable="p4" concept="publication" />
        <mention id="GUM_academic_epistemic-17" variable="j" concept="journal" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_academic_epistemic-16" variable="j" concept="journal" />
        <mention id="GUM_academic_epistemic-20" variable="j" concept="journal" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_academic_epistemic-16" variable="e" concept="effort-01" />
        <mention id="GUM_academic_epistemic-18" variable="d" concept="deceit" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_academic_epistemic-17" variable="r" concept="research-01" />
        <mention id="GUM_academic_epistemic-18" variable="t" concept="thing" />
        <mention id="GUM_academic_epistemic-18" variable="r" concept="research-01" />
        <implicitrole id="GUM_academic_epistemic-18" parentvariable="p2" parentconcept="publish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_academic_epistemic-18" variable="e" concept="effect-03" />
        <mention id="GUM_academic_epistemic-20" variable="a" concept="affect-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_academic_epistemic-19" variable="j" concept="journal" />
        <mention id="GUM_academic_epistemic-19" variable="j2" concept="journal" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_academic_epistemic-19" variable="o" concept="outbreak-29" />
        <mention id="GUM_academic_epistemic-20" variable="p" concept="phenomenon" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_academic_epistemic-19" variable="f" concept="fee" />
        <mention id="GUM_academic_epistemic-22" variable="f" concept="fee" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_academic_epistemic-21" variable="j" concept="journal" />
        <mention id="GUM_academic_epistemic-27" variable="j2" concept="journal" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_academic_epistemic-22" variable="o" concept="organization" />
        <mention id="GUM_academic_epistemic-23" variable="m" concept="magazine" />
        <mention id="GUM_academic_epistemic-25" variable="p2" concept="person" />
        <mention id="GUM_academic_epistemic-29" variable="m" concept="magazine" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_academic_epistemic-22" variable="i" concept="i" />
        <implicitrole id="GUM_academic_epistemic-22" parentvariable="a" parentconcept="appear-02" argument="ARG2" />
        <mention id="GUM_academic_epistemic-29" variable="i3" concept="i" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_academic_epistemic-23" variable="j" concept="journal" />
        <implicitrole id="GUM_academic_epistemic-23" parentvariable="b" parentconcept="behave-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_academic_epistemic-23" variable="b" concept="behave-01" />
        <mention id="GUM_academic_epistemic-25" variable="b" concept="behave-01" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_academic_epistemic-24" variable="a4" concept="article" />
        <implicitrole id="GUM_academic_epistemic-24" parentvariable="l" parentconcept="link-01" argument="ARG0" />
        <implicitrole id="GUM_academic_epistemic-24" parentvariable="q" parentconcept="question-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_academic_epistemic-25" variable="p" concept="person" />
        <mention id="GUM_academic_epistemic-26" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_academic_epistemic-25" variable="d" concept="decide-01" />
        <mention id="GUM_academic_epistemic-26" variable="d" concept="decide-01" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_academic_epistemic-26" variable="j" concept="judge-01" />
        <mention id="GUM_academic_epistemic-27" variable="j" concept="judge-01" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_academic_epistemic-27" variable="o" concept="one" />
        <mention id="GUM_academic_epistemic-28" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_academic_epistemic-31" variable="s" concept="system" />
        <mention id="GUM_academic_epistemic-36" variable="s" concept="system" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_academic_epistemic-32" variable="i" concept="institution" />
        <mention id="GUM_academic_epistemic-33" variable="i" concept="institution" />
        <mention id="GUM_academic_epistemic-34" variable="t" concept="they" />
        <implicitrole id="GUM_academic_epistemic-34" parentvariable="f" parentconcept="function-01" argument="ARG0" />
        <implicitrole id="GUM_academic_epistemic-34" parentvariable="p2" parentconcept="pressure-01" argument="ARG1" />
        <mention id="GUM_academic_epistemic-37" variable="i2" concept="institution" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_academic_epistemic-32" variable="u" concept="university" />
        <mention id="GUM_academic_epistemic-35" variable="u" concept="university" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_academic_epistemic-35" variable="h" concept="have-03" />
        <mention id="GUM_academic_epistemic-37" variable="r" concept="reason" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_academic_epistemic-36" variable="m" concept="manipulate-01" />
        <implicitrole id="GUM_academic_epistemic-36" parentvariable="c2" parentconcept="case-04" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_academic_epistemic-36" variable="f" concept="faculty" />
        <mention id="GUM_academic_epistemic-36" variable="o" concept="one-another" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
