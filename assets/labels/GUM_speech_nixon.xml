<document>
  <sentences docid="GUM_speech_nixon">
    <amr id="GUM_speech_nixon-1" order="1" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-2" order="2" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-3" order="3" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-4" order="4" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-5" order="5" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-6" order="6" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-7" order="7" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-8" order="8" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-9" order="9" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-10" order="10" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-11" order="11" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-12" order="12" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-13" order="13" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-14" order="14" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-15" order="15" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-16" order="16" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-17" order="17" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-18" order="18" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-19" order="19" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-20" order="20" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-21" order="21" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-22" order="22" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-23" order="23" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-24" order="24" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-25" order="25" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-26" order="26" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-27" order="27" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-28" order="28" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-29" order="29" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-30" order="30" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-31" order="31" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-32" order="32" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-33" order="33" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-34" order="34" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-35" order="35" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-36" order="36" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-37" order="37" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-38" order="38" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-39" order="39" speaker="Richard Nixon" />
    <amr id="GUM_speech_nixon-40" order="40" speaker="Richard Nixon" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_speech_nixon-1" variable="a" concept="address-03" />
        <mention id="GUM_speech_nixon-5" variable="s" concept="speak-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_speech_nixon-1" variable="n" concept="nation" />
        <mention id="GUM_speech_nixon-2" variable="c" concept="country" />
        <implicitrole id="GUM_speech_nixon-2" parentvariable="a" parentconcept="announce-01" argument="ARG2" />
        <mention id="GUM_speech_nixon-5" variable="n" concept="nation" />
        <mention id="GUM_speech_nixon-6" variable="n" concept="nation" />
        <mention id="GUM_speech_nixon-7" variable="n" concept="nation" />
        <mention id="GUM_speech_nixon-13" variable="n" concept="nation" />
        <mention id="GUM_speech_nixon-14" variable="n3" concept="nation" />
        <mention id="GUM_speech_nixon-17" variable="c2" concept="country" />
        <implicitrole id="GUM_speech_nixon-17" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_speech_nixon-18" variable="c" concept="country" />
        <mention id="GUM_speech_nixon-18" variable="h2" concept="home" />
        <mention id="GUM_speech_nixon-19" variable="h2" concept="home" />
        <implicitrole id="GUM_speech_nixon-21" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_speech_nixon-22" variable="c" concept="country" />
        <mention id="GUM_speech_nixon-23" variable="c2" concept="country" />
        <mention id="GUM_speech_nixon-23" variable="n2" concept="nation" />
        <mention id="GUM_speech_nixon-26" variable="n" concept="nation" />
        <mention id="GUM_speech_nixon-27" variable="c" concept="country" />
        <mention id="GUM_speech_nixon-29" variable="n" concept="nation" />
        <mention id="GUM_speech_nixon-31" variable="c3" concept="country" />
        <mention id="GUM_speech_nixon-34" variable="n" concept="nation" />
        <mention id="GUM_speech_nixon-37" variable="c2" concept="country" />
        <mention id="GUM_speech_nixon-39" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="GUM_speech_nixon-1" parentvariable="a" parentconcept="address-03" argument="ARG0" />
        <implicitrole id="GUM_speech_nixon-2" parentvariable="a" parentconcept="announce-01" argument="ARG0" />
        <implicitrole id="GUM_speech_nixon-2" parentvariable="d" parentconcept="decide-01" argument="ARG0" />
        <mention id="GUM_speech_nixon-5" variable="i" concept="i" />
        <mention id="GUM_speech_nixon-6" variable="i" concept="i" />
        <mention id="GUM_speech_nixon-7" variable="i" concept="i" />
        <mention id="GUM_speech_nixon-8" variable="i" concept="i" />
        <mention id="GUM_speech_nixon-9" variable="i" concept="i" />
        <mention id="GUM_speech_nixon-10" variable="i" concept="i" />
        <mention id="GUM_speech_nixon-11" variable="i" concept="i" />
        <mention id="GUM_speech_nixon-12" variable="i" concept="i" />
        <implicitrole id="GUM_speech_nixon-12" parentvariable="p2" parentconcept="personal-02" argument="ARG2" />
        <mention id="GUM_speech_nixon-14" variable="i" concept="i" />
        <implicitrole id="GUM_speech_nixon-14" parentvariable="s" parentconcept="support-01" argument="ARG1" />
        <implicitrole id="GUM_speech_nixon-14" parentvariable="c3" parentconcept="carry-out-03" argument="ARG0" />
        <implicitrole id="GUM_speech_nixon-14" parentvariable="d" parentconcept="decide-01" argument="ARG0" />
        <mention id="GUM_speech_nixon-15" variable="i" concept="i" />
        <mention id="GUM_speech_nixon-16" variable="i2" concept="i" />
        <mention id="GUM_speech_nixon-17" variable="i" concept="i" />
        <mention id="GUM_speech_nixon-19" variable="i" concept="i" />
        <mention id="GUM_speech_nixon-19" variable="p2" concept="person" />
        <mention id="GUM_speech_nixon-20" variable="i" concept="i" />
        <mention id="GUM_speech_nixon-22" variable="i" concept="i" />
        <implicitrole id="GUM_speech_nixon-22" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
        <mention id="GUM_speech_nixon-23" variable="i" concept="i" />
        <mention id="GUM_speech_nixon-24" variable="i" concept="i" />
        <mention id="GUM_speech_nixon-27" variable="i" concept="i" />
        <mention id="GUM_speech_nixon-28" variable="i" concept="i" />
        <mention id="GUM_speech_nixon-29" variable="i" concept="i" />
        <implicitrole id="GUM_speech_nixon-29" parentvariable="j" parentconcept="judge-01" argument="ARG0" />
        <mention id="GUM_speech_nixon-30" variable="i" concept="i" />
        <mention id="GUM_speech_nixon-31" variable="i" concept="i" />
        <mention id="GUM_speech_nixon-33" variable="i" concept="i" />
        <implicitrole id="GUM_speech_nixon-33" parentvariable="h" parentconcept="have-org-role-91" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_speech_nixon-2" variable="d" concept="decide-01" />
        <mention id="GUM_speech_nixon-28" variable="d" concept="decide-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_speech_nixon-2" variable="r" concept="resign-01" />
        <mention id="GUM_speech_nixon-20" variable="r" concept="resign-01" />
        <mention id="GUM_speech_nixon-27" variable="a" concept="act-02" />
        <mention id="GUM_speech_nixon-33" variable="l" concept="leave-11" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_speech_nixon-2" variable="o" concept="office" />
        <mention id="GUM_speech_nixon-8" variable="o" concept="office" />
        <mention id="GUM_speech_nixon-14" variable="o" concept="office" />
        <mention id="GUM_speech_nixon-16" variable="o" concept="office" />
        <mention id="GUM_speech_nixon-20" variable="p" concept="president" />
        <mention id="GUM_speech_nixon-24" variable="o" concept="office" />
        <mention id="GUM_speech_nixon-33" variable="o" concept="office" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_speech_nixon-5" variable="y" concept="you" />
        <mention id="GUM_speech_nixon-6" variable="y" concept="you" />
        <mention id="GUM_speech_nixon-8" variable="y" concept="you" />
        <mention id="GUM_speech_nixon-22" variable="y" concept="you" />
        <mention id="GUM_speech_nixon-33" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_speech_nixon-5" variable="o2" concept="office" />
        <mention id="GUM_speech_nixon-21" variable="o" concept="office" />
        <mention id="GUM_speech_nixon-22" variable="o" concept="office" />
        <mention id="GUM_speech_nixon-22" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_speech_nixon-6" variable="i2" concept="interest" />
        <mention id="GUM_speech_nixon-13" variable="i" concept="interest" />
        <mention id="GUM_speech_nixon-14" variable="i2" concept="interest" />
        <mention id="GUM_speech_nixon-17" variable="i2" concept="interest" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_speech_nixon-8" variable="w" concept="war" />
        <mention id="GUM_speech_nixon-14" variable="m" concept="matter" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_speech_nixon-8" variable="e" concept="effort-01" />
        <mention id="GUM_speech_nixon-9" variable="e2" concept="effort-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_speech_nixon-8" variable="t" concept="term" />
        <implicitrole id="GUM_speech_nixon-12" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
        <mention id="GUM_speech_nixon-16" variable="t" concept="term" />
        <mention id="GUM_speech_nixon-22" variable="t3" concept="term" />
        <mention id="GUM_speech_nixon-33" variable="t2" concept="term" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_speech_nixon-9" variable="b2" concept="base" />
        <mention id="GUM_speech_nixon-10" variable="b" concept="base" />
        <mention id="GUM_speech_nixon-11" variable="b2" concept="base" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_speech_nixon-9" variable="g" concept="government-organization" />
        <mention id="GUM_speech_nixon-14" variable="g" concept="government-organization" />
        <mention id="GUM_speech_nixon-14" variable="g2" concept="government-organization" />
        <mention id="GUM_speech_nixon-18" variable="g" concept="government-organization" />
        <mention id="GUM_speech_nixon-19" variable="g" concept="government-organization" />
        <mention id="GUM_speech_nixon-35" variable="g2" concept="government-organization" />
        <mention id="GUM_speech_nixon-36" variable="g3" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_speech_nixon-10" variable="p" concept="process-02" />
        <mention id="GUM_speech_nixon-10" variable="p2" concept="process-02" />
        <mention id="GUM_speech_nixon-11" variable="p3" concept="process-02" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_speech_nixon-10" variable="f2" concept="future" />
        <mention id="GUM_speech_nixon-26" variable="f2" concept="future" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_speech_nixon-18" variable="w" concept="we" />
        <mention id="GUM_speech_nixon-19" variable="w" concept="we" />
        <mention id="GUM_speech_nixon-22" variable="w2" concept="we" />
        <implicitrole id="GUM_speech_nixon-22" parentvariable="h2" parentconcept="hope-01" argument="ARG0" />
        <mention id="GUM_speech_nixon-26" variable="w" concept="we" />
        <mention id="GUM_speech_nixon-35" variable="w" concept="we" />
        <mention id="GUM_speech_nixon-37" variable="w" concept="we" />
        <implicitrole id="GUM_speech_nixon-37" parentvariable="w4" parentconcept="work-01" argument="ARG0" />
        <mention id="GUM_speech_nixon-38" variable="w" concept="we" />
        <mention id="GUM_speech_nixon-39" variable="w" concept="we" />
        <mention id="GUM_speech_nixon-40" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_speech_nixon-18" variable="a3" concept="abroad" />
        <mention id="GUM_speech_nixon-19" variable="a9" concept="abroad" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_speech_nixon-20" variable="t" concept="tomorrow" />
        <mention id="GUM_speech_nixon-24" variable="t2" concept="tomorrow" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_speech_nixon-21" variable="p" concept="person" />
        <mention id="GUM_speech_nixon-23" variable="p" concept="person" />
        <mention id="GUM_speech_nixon-24" variable="p2" concept="person" />
        <mention id="GUM_speech_nixon-24" variable="h2" concept="he" />
        <mention id="GUM_speech_nixon-25" variable="h" concept="he" />
        <mention id="GUM_speech_nixon-32" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_speech_nixon-22" variable="h2" concept="hope-01" />
        <implicitrole id="GUM_speech_nixon-22" parentvariable="a" parentconcept="achieve-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_speech_nixon-23" variable="t4" concept="turn-over-12" />
        <mention id="GUM_speech_nixon-24" variable="p" concept="pass-05" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_speech_nixon-24" variable="r" concept="responsible-03" />
        <mention id="GUM_speech_nixon-25" variable="r" concept="responsible-03" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_speech_nixon-24" variable="p4" concept="person" />
        <mention id="GUM_speech_nixon-25" variable="w" concept="we" />
        <mention id="GUM_speech_nixon-26" variable="p3" concept="people" />
        <mention id="GUM_speech_nixon-31" variable="w" concept="we" />
        <mention id="GUM_speech_nixon-32" variable="w" concept="we" />
        <mention id="GUM_speech_nixon-32" variable="p3" concept="person" />
        <implicitrole id="GUM_speech_nixon-32" parentvariable="c2" parentconcept="commit-01" argument="ARG1" />
        <mention id="GUM_speech_nixon-34" variable="w" concept="we" />
        <mention id="GUM_speech_nixon-35" variable="p3" concept="people" />
        <mention id="GUM_speech_nixon-36" variable="p" concept="people" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_speech_nixon-26" variable="h" concept="heal-01" />
        <mention id="GUM_speech_nixon-27" variable="p" concept="process-02" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_speech_nixon-30" variable="a" concept="and" />
        <mention id="GUM_speech_nixon-30" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_speech_nixon-31" variable="c2" concept="concern-01" />
        <mention id="GUM_speech_nixon-32" variable="c2" concept="commit-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_speech_nixon-33" variable="t3" concept="temporal-quantity" />
        <mention id="GUM_speech_nixon-34" variable="y" concept="year" />
        <mention id="GUM_speech_nixon-35" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_speech_nixon-34" variable="w2" concept="world" />
        <mention id="GUM_speech_nixon-37" variable="w5" concept="world" />
        <mention id="GUM_speech_nixon-40" variable="w2" concept="world" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_speech_nixon-35" variable="a" concept="achieve-01" />
        <mention id="GUM_speech_nixon-35" variable="a3" concept="achieve-01" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_speech_nixon-35" variable="a4" concept="and" />
        <implicitrole id="GUM_speech_nixon-35" parentvariable="a3" parentconcept="achieve-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_speech_nixon-37" variable="w2" concept="war-01" />
        <mention id="GUM_speech_nixon-38" variable="w2" concept="war" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_speech_nixon-37" variable="e" concept="end-01" />
        <mention id="GUM_speech_nixon-38" variable="e" concept="end-01" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_speech_nixon-38" variable="g" concept="generation" />
        <mention id="GUM_speech_nixon-38" variable="g2" concept="generation" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_speech_nixon-39" variable="c2" concept="country" />
        <mention id="GUM_speech_nixon-40" variable="c" concept="country" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
