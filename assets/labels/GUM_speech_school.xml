<document>
  <sentences docid="GUM_speech_school">
    <amr id="GUM_speech_school-1" order="1" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-2" order="2" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-3" order="3" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-4" order="4" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-5" order="5" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-6" order="6" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-7" order="7" />
    <amr id="GUM_speech_school-8" order="8" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-9" order="9" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-10" order="10" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-11" order="11" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-12" order="12" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-13" order="13" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-14" order="14" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-15" order="15" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-16" order="16" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-17" order="17" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-18" order="18" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-19" order="19" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-20" order="20" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-21" order="21" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-22" order="22" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-23" order="23" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-24" order="24" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-25" order="25" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-26" order="26" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-27" order="27" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-28" order="28" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-29" order="29" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-30" order="30" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-31" order="31" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-32" order="32" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-33" order="33" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-34" order="34" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-35" order="35" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-36" order="36" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-37" order="37" speaker="Joseph Tiampati" />
    <amr id="GUM_speech_school-38" order="38" speaker="Joseph Tiampati" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_speech_school-2" variable="i" concept="i" />
        <mention id="GUM_speech_school-3" variable="i" concept="i" />
        <mention id="GUM_speech_school-4" variable="i" concept="i" />
        <mention id="GUM_speech_school-5" variable="i" concept="i" />
        <mention id="GUM_speech_school-6" variable="i2" concept="i" />
        <mention id="GUM_speech_school-11" variable="i" concept="i" />
        <mention id="GUM_speech_school-22" variable="i" concept="i" />
        <mention id="GUM_speech_school-24" variable="i" concept="i" />
        <mention id="GUM_speech_school-25" variable="i" concept="i" />
        <mention id="GUM_speech_school-26" variable="i" concept="i" />
        <mention id="GUM_speech_school-27" variable="i" concept="i" />
        <mention id="GUM_speech_school-33" variable="i" concept="i" />
        <mention id="GUM_speech_school-35" variable="i" concept="i" />
        <mention id="GUM_speech_school-36" variable="i" concept="i" />
        <mention id="GUM_speech_school-37" variable="i" concept="i" />
        <implicitrole id="GUM_speech_school-37" parentvariable="r" parentconcept="remark-01" argument="ARG0" />
        <mention id="GUM_speech_school-38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_speech_school-2" variable="h" concept="here" />
        <implicitrole id="GUM_speech_school-25" parentvariable="p5" parentconcept="present-02" argument="ARG2" />
        <mention id="GUM_speech_school-27" variable="h2" concept="here" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_speech_school-2" variable="t" concept="today" />
        <mention id="GUM_speech_school-25" variable="t3" concept="today" />
        <mention id="GUM_speech_school-33" variable="t3" concept="today" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_speech_school-2" variable="l" concept="launch-01" />
        <mention id="GUM_speech_school-3" variable="l2" concept="launch-01" />
        <mention id="GUM_speech_school-33" variable="l" concept="launch-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_speech_school-2" variable="o" concept="organization" />
        <mention id="GUM_speech_school-4" variable="o" concept="organization" />
        <mention id="GUM_speech_school-5" variable="s" concept="school" />
        <mention id="GUM_speech_school-6" variable="s" concept="school" />
        <mention id="GUM_speech_school-11" variable="o" concept="organization" />
        <mention id="GUM_speech_school-22" variable="o4" concept="organization" />
        <mention id="GUM_speech_school-30" variable="s" concept="school" />
        <mention id="GUM_speech_school-33" variable="o" concept="organization" />
        <mention id="GUM_speech_school-36" variable="o2" concept="organization" />
        <implicitrole id="GUM_speech_school-36" parentvariable="s" parentconcept="support-01" argument="ARG1" />
        <mention id="GUM_speech_school-37" variable="o2" concept="organization" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_speech_school-3" variable="p" concept="person" />
        <mention id="GUM_speech_school-26" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_speech_school-3" variable="o2" concept="organization" />
        <mention id="GUM_speech_school-6" variable="o" concept="organization" />
        <mention id="GUM_speech_school-8" variable="o" concept="organization" />
        <mention id="GUM_speech_school-11" variable="o2" concept="organization" />
        <mention id="GUM_speech_school-22" variable="o2" concept="organization" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_speech_school-3" variable="i2" concept="invite-01" />
        <implicitrole id="GUM_speech_school-3" parentvariable="t" parentconcept="thank-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_speech_school-4" variable="e2" concept="educate-01" />
        <mention id="GUM_speech_school-6" variable="e" concept="educate-01" />
        <mention id="GUM_speech_school-9" variable="e2" concept="educate-01" />
        <mention id="GUM_speech_school-11" variable="e2" concept="educate-01" />
        <mention id="GUM_speech_school-22" variable="e3" concept="educate-01" />
        <mention id="GUM_speech_school-28" variable="e3" concept="educate-01" />
        <mention id="GUM_speech_school-29" variable="e" concept="educate-01" />
        <mention id="GUM_speech_school-30" variable="e" concept="educate-01" />
        <mention id="GUM_speech_school-32" variable="e" concept="educate-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_speech_school-4" variable="t2" concept="treaty" />
        <mention id="GUM_speech_school-18" variable="g" concept="goal" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_speech_school-4" variable="c" concept="country" />
        <mention id="GUM_speech_school-16" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_speech_school-4" variable="c2" concept="country" />
        <mention id="GUM_speech_school-5" variable="c" concept="country" />
        <mention id="GUM_speech_school-8" variable="c" concept="country" />
        <mention id="GUM_speech_school-11" variable="c3" concept="country" />
        <implicitrole id="GUM_speech_school-12" parentvariable="a" parentconcept="achieve-01" argument="ARG0" />
        <implicitrole id="GUM_speech_school-12" parentvariable="d" parentconcept="develop-02" argument="ARG1" />
        <implicitrole id="GUM_speech_school-13" parentvariable="t3" parentconcept="transform-01" argument="ARG1" />
        <mention id="GUM_speech_school-14" variable="c" concept="country" />
        <implicitrole id="GUM_speech_school-15" parentvariable="g2" parentconcept="govern-01" argument="ARG1" />
        <implicitrole id="GUM_speech_school-16" parentvariable="t" parentconcept="transform-01" argument="ARG1" />
        <implicitrole id="GUM_speech_school-16" parentvariable="a" parentconcept="align-01" argument="ARG1" />
        <mention id="GUM_speech_school-19" variable="c" concept="country" />
        <mention id="GUM_speech_school-19" variable="c3" concept="country" />
        <mention id="GUM_speech_school-28" variable="c3" concept="country" />
        <mention id="GUM_speech_school-29" variable="c2" concept="country" />
        <mention id="GUM_speech_school-35" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_speech_school-4" variable="e4" concept="educate-01" />
        <mention id="GUM_speech_school-17" variable="e2" concept="educate-01" />
        <mention id="GUM_speech_school-30" variable="e3" concept="educate-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_speech_school-5" variable="c4" concept="continent" />
        <mention id="GUM_speech_school-11" variable="c4" concept="continent" />
        <mention id="GUM_speech_school-33" variable="c2" concept="continent" />
        <mention id="GUM_speech_school-34" variable="c" concept="continent" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_speech_school-6" variable="w" concept="world" />
        <mention id="GUM_speech_school-34" variable="w" concept="world" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_speech_school-6" variable="a2" concept="access-01" />
        <mention id="GUM_speech_school-9" variable="a4" concept="access-01" />
        <mention id="GUM_speech_school-28" variable="a3" concept="access-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_speech_school-7" variable="p" concept="program" />
        <mention id="GUM_speech_school-27" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_speech_school-8" variable="o3" concept="organization" />
        <mention id="GUM_speech_school-11" variable="o3" concept="organization" />
        <mention id="GUM_speech_school-35" variable="o3" concept="organization" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_speech_school-9" variable="r" concept="resource" />
        <mention id="GUM_speech_school-10" variable="r4" concept="resource" />
        <implicitrole id="GUM_speech_school-10" parentvariable="u" parentconcept="use-01" argument="ARG1" />
        <mention id="GUM_speech_school-24" variable="r" concept="resource" />
        <mention id="GUM_speech_school-29" variable="r" concept="resource" />
        <mention id="GUM_speech_school-30" variable="p3" concept="product" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_speech_school-9" variable="t" concept="teach-01" />
        <mention id="GUM_speech_school-10" variable="t" concept="teach-01" />
        <mention id="GUM_speech_school-33" variable="t4" concept="teach-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_speech_school-9" variable="l" concept="learn-01" />
        <mention id="GUM_speech_school-10" variable="l" concept="learn-01" />
        <mention id="GUM_speech_school-33" variable="l2" concept="learn-01" />
        <mention id="GUM_speech_school-35" variable="l" concept="learn-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_speech_school-11" variable="w" concept="we" />
        <mention id="GUM_speech_school-19" variable="w" concept="we" />
        <mention id="GUM_speech_school-20" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_speech_school-12" variable="y" concept="you" />
        <mention id="GUM_speech_school-12" variable="a2" concept="and" />
        <mention id="GUM_speech_school-14" variable="y2" concept="you" />
        <mention id="GUM_speech_school-25" variable="a2" concept="and" />
        <mention id="GUM_speech_school-38" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_speech_school-12" variable="l2" concept="lady" />
        <mention id="GUM_speech_school-25" variable="l2" concept="lady" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_speech_school-12" variable="g2" concept="gentleman" />
        <mention id="GUM_speech_school-25" variable="g2" concept="gentleman" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_speech_school-13" variable="w" concept="we" />
        <mention id="GUM_speech_school-18" variable="w" concept="we" />
        <mention id="GUM_speech_school-28" variable="w2" concept="we" />
        <mention id="GUM_speech_school-33" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_speech_school-14" variable="p" concept="publication" />
        <mention id="GUM_speech_school-15" variable="p" concept="plan-01" />
        <mention id="GUM_speech_school-16" variable="p" concept="plan-01" />
        <implicitrole id="GUM_speech_school-16" parentvariable="i" parentconcept="implement-01" argument="ARG1" />
        <mention id="GUM_speech_school-17" variable="c2" concept="country" />
        <mention id="GUM_speech_school-22" variable="o3" concept="organization" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_speech_school-14" variable="r" concept="roll-out-02" />
        <mention id="GUM_speech_school-17" variable="l" concept="launch-01" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_speech_school-15" variable="g" concept="government-organization" />
        <mention id="GUM_speech_school-17" variable="g" concept="government-organization" />
        <mention id="GUM_speech_school-28" variable="g" concept="government-organization" />
        <implicitrole id="GUM_speech_school-28" parentvariable="i" parentconcept="increase-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_speech_school-16" variable="t3" concept="technology" />
        <mention id="GUM_speech_school-17" variable="t2" concept="technology" />
        <mention id="GUM_speech_school-19" variable="t" concept="technology" />
        <mention id="GUM_speech_school-21" variable="t" concept="technology" />
        <mention id="GUM_speech_school-22" variable="t" concept="technology" />
        <mention id="GUM_speech_school-23" variable="t" concept="technology" />
        <mention id="GUM_speech_school-29" variable="t" concept="technology" />
        <mention id="GUM_speech_school-32" variable="t" concept="technology" />
        <mention id="GUM_speech_school-35" variable="i3" concept="information" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_speech_school-18" variable="p" concept="publication" />
        <implicitrole id="GUM_speech_school-18" parentvariable="a" parentconcept="align-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_speech_school-22" variable="u" concept="use-01" />
        <mention id="GUM_speech_school-29" variable="u" concept="use-01" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_speech_school-25" variable="c" concept="course" />
        <mention id="GUM_speech_school-26" variable="c2" concept="course" />
        <implicitrole id="GUM_speech_school-27" parentvariable="s" parentconcept="study-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_speech_school-25" variable="c3" concept="copyright-01" />
        <mention id="GUM_speech_school-27" variable="c2" concept="copyright" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_speech_school-25" variable="l" concept="law" />
        <mention id="GUM_speech_school-27" variable="l" concept="law" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_speech_school-25" variable="g" concept="graduand" />
        <mention id="GUM_speech_school-27" variable="p" concept="person" />
        <implicitrole id="GUM_speech_school-27" parentvariable="a3" parentconcept="acquire-01" argument="ARG0" />
        <implicitrole id="GUM_speech_school-27" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_speech_school-25" variable="u" concept="university" />
        <implicitrole id="GUM_speech_school-25" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_speech_school-26" variable="p2" concept="person" />
        <mention id="GUM_speech_school-26" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_speech_school-26" variable="o" concept="organization" />
        <mention id="GUM_speech_school-26" variable="o2" concept="organization" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_speech_school-28" variable="m" concept="mode" />
        <mention id="GUM_speech_school-33" variable="m" concept="mode" />
        <mention id="GUM_speech_school-34" variable="i" concept="initiative" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_speech_school-33" variable="t" concept="team" />
        <mention id="GUM_speech_school-36" variable="t" concept="team" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
