<document>
  <sentences docid="GUM_speech_remarks">
    <amr id="GUM_speech_remarks-1" order="1" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-2" order="2" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-3" order="3" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-4" order="4" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-5" order="5" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-6" order="6" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-7" order="7" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-8" order="8" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-9" order="9" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-10" order="10" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-11" order="11" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-12" order="12" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-13" order="13" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-14" order="14" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-15" order="15" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-16" order="16" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-17" order="17" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-18" order="18" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-19" order="19" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-20" order="20" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-21" order="21" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-22" order="22" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-23" order="23" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-24" order="24" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-25" order="25" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-26" order="26" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-27" order="27" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-28" order="28" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-29" order="29" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-30" order="30" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-31" order="31" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-32" order="32" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-33" order="33" speaker="John FKennedy" />
    <amr id="GUM_speech_remarks-34" order="34" speaker="John FKennedy" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_speech_remarks-1" variable="i" concept="i" />
        <mention id="GUM_speech_remarks-3" variable="i" concept="i" />
        <mention id="GUM_speech_remarks-4" variable="i" concept="i" />
        <mention id="GUM_speech_remarks-5" variable="i" concept="i" />
        <mention id="GUM_speech_remarks-5" variable="i3" concept="i" />
        <mention id="GUM_speech_remarks-6" variable="i" concept="i" />
        <mention id="GUM_speech_remarks-7" variable="i" concept="i" />
        <mention id="GUM_speech_remarks-8" variable="i" concept="i" />
        <mention id="GUM_speech_remarks-9" variable="i" concept="i" />
        <mention id="GUM_speech_remarks-11" variable="i" concept="i" />
        <mention id="GUM_speech_remarks-12" variable="i" concept="i" />
        <mention id="GUM_speech_remarks-15" variable="i" concept="i" />
        <implicitrole id="GUM_speech_remarks-15" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
        <mention id="GUM_speech_remarks-16" variable="i" concept="i" />
        <mention id="GUM_speech_remarks-16" variable="i2" concept="i" />
        <implicitrole id="GUM_speech_remarks-16" parentvariable="c2" parentconcept="campaign-01" argument="ARG0" />
        <mention id="GUM_speech_remarks-17" variable="i" concept="i" />
        <implicitrole id="GUM_speech_remarks-17" parentvariable="s" parentconcept="support-01" argument="ARG1" />
        <mention id="GUM_speech_remarks-18" variable="i" concept="i" />
        <implicitrole id="GUM_speech_remarks-18" parentvariable="o" parentconcept="outline-01" argument="ARG0" />
        <mention id="GUM_speech_remarks-19" variable="i" concept="i" />
        <mention id="GUM_speech_remarks-20" variable="i" concept="i" />
        <mention id="GUM_speech_remarks-21" variable="i" concept="i" />
        <mention id="GUM_speech_remarks-22" variable="i" concept="i" />
        <mention id="GUM_speech_remarks-24" variable="i" concept="i" />
        <mention id="GUM_speech_remarks-25" variable="i" concept="i" />
        <implicitrole id="GUM_speech_remarks-25" parentvariable="d" parentconcept="describe-01" argument="ARG0" />
        <mention id="GUM_speech_remarks-26" variable="i" concept="i" />
        <mention id="GUM_speech_remarks-27" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_speech_remarks-1" variable="c2" concept="city" />
        <mention id="GUM_speech_remarks-2" variable="c" concept="city" />
        <mention id="GUM_speech_remarks-3" variable="h" concept="here" />
        <mention id="GUM_speech_remarks-4" variable="c" concept="city" />
        <mention id="GUM_speech_remarks-4" variable="c3" concept="city" />
        <mention id="GUM_speech_remarks-5" variable="c4" concept="city" />
        <mention id="GUM_speech_remarks-5" variable="c3" concept="city" />
        <mention id="GUM_speech_remarks-5" variable="h2" concept="here" />
        <mention id="GUM_speech_remarks-6" variable="h" concept="here" />
        <mention id="GUM_speech_remarks-7" variable="c3" concept="city" />
        <mention id="GUM_speech_remarks-7" variable="c4" concept="city" />
        <mention id="GUM_speech_remarks-9" variable="c2" concept="city" />
        <mention id="GUM_speech_remarks-9" variable="c3" concept="city" />
        <mention id="GUM_speech_remarks-9" variable="h4" concept="here" />
        <implicitrole id="GUM_speech_remarks-9" parentvariable="h5" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="GUM_speech_remarks-10" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="GUM_speech_remarks-10" parentvariable="g" parentconcept="govern-01" argument="ARG1" />
        <mention id="GUM_speech_remarks-11" variable="h" concept="here" />
        <mention id="GUM_speech_remarks-13" variable="c" concept="city" />
        <mention id="GUM_speech_remarks-13" variable="c4" concept="city" />
        <mention id="GUM_speech_remarks-14" variable="c3" concept="city" />
        <mention id="GUM_speech_remarks-14" variable="c5" concept="city" />
        <mention id="GUM_speech_remarks-15" variable="h" concept="here" />
        <mention id="GUM_speech_remarks-16" variable="c3" concept="city" />
        <mention id="GUM_speech_remarks-17" variable="c" concept="city" />
        <mention id="GUM_speech_remarks-17" variable="c2" concept="city" />
        <mention id="GUM_speech_remarks-18" variable="c" concept="city" />
        <mention id="GUM_speech_remarks-18" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_speech_remarks-1" variable="p3" concept="political-party" />
        <mention id="GUM_speech_remarks-2" variable="p3" concept="political-party" />
        <mention id="GUM_speech_remarks-4" variable="p3" concept="political-organization" />
        <mention id="GUM_speech_remarks-4" variable="p5" concept="political-party" />
        <mention id="GUM_speech_remarks-5" variable="p7" concept="political-party" />
        <mention id="GUM_speech_remarks-5" variable="p8" concept="political-party" />
        <mention id="GUM_speech_remarks-18" variable="p2" concept="political-party" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_speech_remarks-2" variable="d" concept="date-entity" />
        <mention id="GUM_speech_remarks-16" variable="d3" concept="date-entity" />
        <mention id="GUM_speech_remarks-17" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_speech_remarks-2" variable="r" concept="race-02" />
        <implicitrole id="GUM_speech_remarks-17" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_speech_remarks-2" variable="c2" concept="country" />
        <mention id="GUM_speech_remarks-5" variable="c5" concept="country" />
        <mention id="GUM_speech_remarks-9" variable="c" concept="country" />
        <mention id="GUM_speech_remarks-13" variable="c5" concept="country" />
        <mention id="GUM_speech_remarks-13" variable="c6" concept="country" />
        <mention id="GUM_speech_remarks-14" variable="c4" concept="country" />
        <mention id="GUM_speech_remarks-14" variable="c6" concept="country" />
        <mention id="GUM_speech_remarks-16" variable="c4" concept="country" />
        <mention id="GUM_speech_remarks-17" variable="c3" concept="country" />
        <mention id="GUM_speech_remarks-18" variable="c3" concept="country" />
        <mention id="GUM_speech_remarks-19" variable="c" concept="country" />
        <mention id="GUM_speech_remarks-24" variable="c4" concept="country" />
        <mention id="GUM_speech_remarks-25" variable="n3" concept="nation" />
        <implicitrole id="GUM_speech_remarks-26" parentvariable="p2" parentconcept="progress-01" argument="ARG1" />
        <mention id="GUM_speech_remarks-27" variable="n4" concept="nation" />
        <implicitrole id="GUM_speech_remarks-28" parentvariable="a" parentconcept="achieve-01" argument="ARG0" />
        <mention id="GUM_speech_remarks-31" variable="c2" concept="country" />
        <mention id="GUM_speech_remarks-32" variable="c3" concept="country" />
        <mention id="GUM_speech_remarks-33" variable="c" concept="country" />
        <mention id="GUM_speech_remarks-33" variable="c3" concept="country" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_speech_remarks-3" variable="y" concept="you" />
        <mention id="GUM_speech_remarks-6" variable="y" concept="you" />
        <mention id="GUM_speech_remarks-9" variable="y" concept="you" />
        <mention id="GUM_speech_remarks-14" variable="y" concept="you" />
        <mention id="GUM_speech_remarks-15" variable="y" concept="you" />
        <mention id="GUM_speech_remarks-18" variable="y2" concept="you" />
        <mention id="GUM_speech_remarks-22" variable="y" concept="you" />
        <implicitrole id="GUM_speech_remarks-26" parentvariable="r" parentconcept="report-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_speech_remarks-3" variable="p2" concept="person" />
        <mention id="GUM_speech_remarks-4" variable="h5" concept="he" />
        <implicitrole id="GUM_speech_remarks-4" parentvariable="h6" parentconcept="have-org-role-91" argument="ARG0" />
        <mention id="GUM_speech_remarks-13" variable="p8" concept="person" />
        <mention id="GUM_speech_remarks-33" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_speech_remarks-4" variable="p2" concept="political-organization" />
        <mention id="GUM_speech_remarks-5" variable="p4" concept="political-organization" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_speech_remarks-4" variable="c2" concept="committee" />
        <implicitrole id="GUM_speech_remarks-13" parentvariable="h3" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_speech_remarks-4" variable="r2" concept="register-02" />
        <mention id="GUM_speech_remarks-5" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_speech_remarks-5" variable="s2" concept="state" />
        <mention id="GUM_speech_remarks-11" variable="s" concept="state" />
        <mention id="GUM_speech_remarks-13" variable="s3" concept="state" />
        <mention id="GUM_speech_remarks-13" variable="s4" concept="state" />
        <mention id="GUM_speech_remarks-15" variable="s" concept="state" />
        <mention id="GUM_speech_remarks-17" variable="s3" concept="state" />
        <mention id="GUM_speech_remarks-18" variable="s2" concept="state" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_speech_remarks-6" variable="p2" concept="person" />
        <mention id="GUM_speech_remarks-7" variable="p" concept="person" />
        <mention id="GUM_speech_remarks-7" variable="p2" concept="person" />
        <mention id="GUM_speech_remarks-9" variable="p3" concept="person" />
        <mention id="GUM_speech_remarks-10" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_speech_remarks-7" variable="w" concept="we" />
        <mention id="GUM_speech_remarks-15" variable="w2" concept="we" />
        <mention id="GUM_speech_remarks-16" variable="w" concept="we" />
        <mention id="GUM_speech_remarks-17" variable="w2" concept="we" />
        <mention id="GUM_speech_remarks-18" variable="w" concept="we" />
        <mention id="GUM_speech_remarks-20" variable="w" concept="we" />
        <mention id="GUM_speech_remarks-27" variable="w5" concept="we" />
        <mention id="GUM_speech_remarks-30" variable="w" concept="we" />
        <mention id="GUM_speech_remarks-32" variable="w" concept="we" />
        <mention id="GUM_speech_remarks-33" variable="w" concept="we" />
        <mention id="GUM_speech_remarks-34" variable="w3" concept="we" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_speech_remarks-8" variable="s" concept="speak-01" />
        <mention id="GUM_speech_remarks-8" variable="i2" concept="it" />
        <implicitrole id="GUM_speech_remarks-8" parentvariable="p2" parentconcept="practice-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_speech_remarks-9" variable="p4" concept="person" />
        <mention id="GUM_speech_remarks-9" variable="a2" concept="and" />
        <implicitrole id="GUM_speech_remarks-9" parentvariable="f2" parentconcept="follow-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_speech_remarks-9" variable="p" concept="person" />
        <implicitrole id="GUM_speech_remarks-9" parentvariable="f" parentconcept="follow-01" argument="ARG2" />
        <mention id="GUM_speech_remarks-13" variable="p2" concept="person" />
        <mention id="GUM_speech_remarks-13" variable="p7" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_speech_remarks-9" variable="t2" concept="tradition" />
        <mention id="GUM_speech_remarks-10" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_speech_remarks-9" variable="c4" concept="carry-on-02" />
        <mention id="GUM_speech_remarks-10" variable="c" concept="carry-on-02" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_speech_remarks-12" variable="g" concept="government-organization" />
        <mention id="GUM_speech_remarks-14" variable="g" concept="government-organization" />
        <mention id="GUM_speech_remarks-33" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_speech_remarks-12" variable="g2" concept="government-organization" />
        <mention id="GUM_speech_remarks-14" variable="g2" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_speech_remarks-13" variable="p" concept="person" />
        <mention id="GUM_speech_remarks-13" variable="a3" concept="and" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_speech_remarks-13" variable="a2" concept="and" />
        <mention id="GUM_speech_remarks-14" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_speech_remarks-13" variable="l" concept="legislate-01" />
        <implicitrole id="GUM_speech_remarks-13" parentvariable="h4" parentconcept="help-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_speech_remarks-13" variable="g" concept="globe" />
        <mention id="GUM_speech_remarks-23" variable="w" concept="world" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_speech_remarks-15" variable="p2" concept="person" />
        <implicitrole id="GUM_speech_remarks-15" parentvariable="a2" parentconcept="advise-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_speech_remarks-16" variable="d" concept="date-entity" />
        <mention id="GUM_speech_remarks-18" variable="b3" concept="before" />
        <mention id="GUM_speech_remarks-19" variable="d" concept="date-entity" />
        <mention id="GUM_speech_remarks-25" variable="b2" concept="before" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_speech_remarks-16" variable="h" concept="hall" />
        <mention id="GUM_speech_remarks-25" variable="h" concept="hall" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_speech_remarks-16" variable="p" concept="person" />
        <implicitrole id="GUM_speech_remarks-16" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
        <implicitrole id="GUM_speech_remarks-16" parentvariable="s" parentconcept="speak-01" argument="ARG2" />
        <mention id="GUM_speech_remarks-17" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_speech_remarks-16" variable="s2" concept="support-01" />
        <mention id="GUM_speech_remarks-17" variable="s" concept="support-01" />
        <mention id="GUM_speech_remarks-17" variable="s2" concept="support-01" />
        <mention id="GUM_speech_remarks-18" variable="s" concept="support-01" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_speech_remarks-18" variable="p3" concept="progress-01" />
        <mention id="GUM_speech_remarks-26" variable="p2" concept="progress-01" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_speech_remarks-18" variable="g" concept="goal" />
        <mention id="GUM_speech_remarks-24" variable="g" concept="goal" />
        <mention id="GUM_speech_remarks-25" variable="g" concept="goal" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_speech_remarks-21" variable="s" concept="speak-01" />
        <implicitrole id="GUM_speech_remarks-22" parentvariable="i2" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_speech_remarks-22" variable="k" concept="kind" />
        <mention id="GUM_speech_remarks-22" variable="k2" concept="kind" />
        <mention id="GUM_speech_remarks-25" variable="k" concept="kind" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_speech_remarks-23" variable="c" concept="change-01" />
        <mention id="GUM_speech_remarks-23" variable="c2" concept="change-01" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_speech_remarks-27" variable="c" concept="country" />
        <mention id="GUM_speech_remarks-28" variable="g" concept="goal" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_speech_remarks-27" variable="w" concept="work-01" />
        <mention id="GUM_speech_remarks-29" variable="w2" concept="work-01" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_speech_remarks-27" variable="e" concept="economy" />
        <mention id="GUM_speech_remarks-30" variable="e" concept="economy" />
        <mention id="GUM_speech_remarks-32" variable="e2" concept="economy" />
        <implicitrole id="GUM_speech_remarks-32" parentvariable="r2" parentconcept="rise-01" argument="ARG1" />
        <mention id="GUM_speech_remarks-33" variable="e4" concept="economy" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_speech_remarks-30" variable="t" concept="tax-01" />
        <mention id="GUM_speech_remarks-33" variable="t2" concept="tax-01" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_speech_remarks-32" variable="r2" concept="rise-01" />
        <mention id="GUM_speech_remarks-32" variable="r3" concept="rise-01" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_speech_remarks-32" variable="h2" concept="history" />
        <mention id="GUM_speech_remarks-33" variable="h4" concept="history" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_speech_remarks-33" variable="e3" concept="expand-01" />
        <mention id="GUM_speech_remarks-34" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
