<document>
  <sentences docid="GUM_speech_albania">
    <amr id="GUM_speech_albania-1" order="1" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-2" order="2" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-3" order="3" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-4" order="4" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-5" order="5" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-6" order="6" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-7" order="7" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-8" order="8" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-9" order="9" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-10" order="10" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-11" order="11" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-12" order="12" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-13" order="13" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-14" order="14" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-15" order="15" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-16" order="16" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-17" order="17" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-18" order="18" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-19" order="19" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-20" order="20" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-21" order="21" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-22" order="22" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-23" order="23" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-24" order="24" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-25" order="25" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-26" order="26" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-27" order="27" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-28" order="28" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-29" order="29" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-30" order="30" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-31" order="31" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-32" order="32" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-33" order="33" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-34" order="34" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-35" order="35" speaker="Fatos Nano" />
    <amr id="GUM_speech_albania-36" order="36" speaker="Fatos Nano" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_speech_albania-1" variable="i" concept="i" />
        <mention id="GUM_speech_albania-3" variable="i" concept="i" />
        <mention id="GUM_speech_albania-4" variable="i" concept="i" />
        <mention id="GUM_speech_albania-11" variable="i" concept="i" />
        <mention id="GUM_speech_albania-22" variable="i" concept="i" />
        <mention id="GUM_speech_albania-25" variable="i2" concept="i" />
        <mention id="GUM_speech_albania-29" variable="i" concept="i" />
        <mention id="GUM_speech_albania-33" variable="i" concept="i" />
        <mention id="GUM_speech_albania-36" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_speech_albania-1" variable="s" concept="session" />
        <mention id="GUM_speech_albania-5" variable="s" concept="session" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_speech_albania-1" variable="o2" concept="organization" />
        <mention id="GUM_speech_albania-3" variable="b" concept="body" />
        <implicitrole id="GUM_speech_albania-3" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_speech_albania-5" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_speech_albania-1" variable="o3" concept="organization" />
        <mention id="GUM_speech_albania-2" variable="f" concept="forum" />
        <mention id="GUM_speech_albania-4" variable="o2" concept="organization" />
        <mention id="GUM_speech_albania-15" variable="o2" concept="organization" />
        <mention id="GUM_speech_albania-18" variable="o" concept="organization" />
        <mention id="GUM_speech_albania-22" variable="o2" concept="organization" />
        <mention id="GUM_speech_albania-36" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_speech_albania-2" variable="p" concept="people" />
        <mention id="GUM_speech_albania-4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_speech_albania-2" variable="w" concept="world" />
        <mention id="GUM_speech_albania-4" variable="w2" concept="world" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_speech_albania-2" variable="p2" concept="peace" />
        <mention id="GUM_speech_albania-4" variable="p2" concept="peace" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_speech_albania-3" variable="p" concept="person" />
        <implicitrole id="GUM_speech_albania-3" parentvariable="e" parentconcept="elect-01" argument="ARG1" />
        <implicitrole id="GUM_speech_albania-3" parentvariable="l2" parentconcept="lead-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_speech_albania-4" variable="c2" concept="country" />
        <mention id="GUM_speech_albania-8" variable="c" concept="country" />
        <implicitrole id="GUM_speech_albania-8" parentvariable="i" parentconcept="integrate-01" argument="ARG1" />
        <mention id="GUM_speech_albania-9" variable="c" concept="country" />
        <mention id="GUM_speech_albania-10" variable="c3" concept="country" />
        <mention id="GUM_speech_albania-11" variable="c3" concept="country" />
        <implicitrole id="GUM_speech_albania-11" parentvariable="e" parentconcept="encourage-01" argument="ARG1" />
        <implicitrole id="GUM_speech_albania-11" parentvariable="r2" parentconcept="reform-01" argument="ARG0" />
        <mention id="GUM_speech_albania-12" variable="c2" concept="country" />
        <implicitrole id="GUM_speech_albania-12" parentvariable="n2" parentconcept="negotiate-01" argument="ARG0" />
        <mention id="GUM_speech_albania-15" variable="c3" concept="country" />
        <mention id="GUM_speech_albania-17" variable="c" concept="country" />
        <mention id="GUM_speech_albania-18" variable="c" concept="country" />
        <mention id="GUM_speech_albania-20" variable="c" concept="country" />
        <implicitrole id="GUM_speech_albania-22" parentvariable="i2" parentconcept="implement-01" argument="ARG0" />
        <mention id="GUM_speech_albania-23" variable="c5" concept="country" />
        <mention id="GUM_speech_albania-26" variable="c2" concept="country" />
        <mention id="GUM_speech_albania-28" variable="c" concept="country" />
        <mention id="GUM_speech_albania-29" variable="c" concept="country" />
        <mention id="GUM_speech_albania-33" variable="c2" concept="country" />
        <mention id="GUM_speech_albania-35" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_speech_albania-4" variable="p4" concept="person" />
        <mention id="GUM_speech_albania-36" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_speech_albania-4" variable="w" concept="we" />
        <mention id="GUM_speech_albania-10" variable="w" concept="we" />
        <mention id="GUM_speech_albania-12" variable="w2" concept="we" />
        <mention id="GUM_speech_albania-13" variable="w" concept="we" />
        <implicitrole id="GUM_speech_albania-13" parentvariable="m" parentconcept="meet-01" argument="ARG0" />
        <mention id="GUM_speech_albania-14" variable="w" concept="we" />
        <mention id="GUM_speech_albania-15" variable="w" concept="we" />
        <mention id="GUM_speech_albania-16" variable="w" concept="we" />
        <mention id="GUM_speech_albania-19" variable="w" concept="we" />
        <mention id="GUM_speech_albania-21" variable="w2" concept="we" />
        <mention id="GUM_speech_albania-24" variable="w" concept="we" />
        <mention id="GUM_speech_albania-27" variable="w" concept="we" />
        <mention id="GUM_speech_albania-30" variable="w" concept="we" />
        <mention id="GUM_speech_albania-31" variable="w" concept="we" />
        <mention id="GUM_speech_albania-32" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_speech_albania-5" variable="c" concept="continent" />
        <mention id="GUM_speech_albania-6" variable="c" concept="continent" />
        <mention id="GUM_speech_albania-7" variable="c3" concept="continent" />
        <mention id="GUM_speech_albania-8" variable="c2" concept="continent" />
        <mention id="GUM_speech_albania-25" variable="c2" concept="continent" />
        <implicitrole id="GUM_speech_albania-34" parentvariable="i" parentconcept="integrate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_speech_albania-6" variable="e" concept="event" />
        <mention id="GUM_speech_albania-7" variable="a" concept="admit-02" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_speech_albania-7" variable="i" concept="integrate-01" />
        <mention id="GUM_speech_albania-8" variable="i" concept="integrate-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_speech_albania-7" variable="o" concept="organization" />
        <mention id="GUM_speech_albania-9" variable="o" concept="organization" />
        <mention id="GUM_speech_albania-28" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_speech_albania-8" variable="g" concept="government-organization" />
        <mention id="GUM_speech_albania-9" variable="g" concept="government-organization" />
        <mention id="GUM_speech_albania-10" variable="g" concept="government-organization" />
        <mention id="GUM_speech_albania-15" variable="g" concept="government-organization" />
        <mention id="GUM_speech_albania-18" variable="g" concept="government-organization" />
        <implicitrole id="GUM_speech_albania-18" parentvariable="r" parentconcept="report-01" argument="ARG0" />
        <implicitrole id="GUM_speech_albania-18" parentvariable="r3" parentconcept="recommend-01" argument="ARG2" />
        <mention id="GUM_speech_albania-23" variable="g" concept="government-organization" />
        <mention id="GUM_speech_albania-25" variable="g2" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_speech_albania-8" variable="a2" concept="and" />
        <implicitrole id="GUM_speech_albania-8" parentvariable="r" parentconcept="reform-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_speech_albania-8" variable="r" concept="reform-01" />
        <mention id="GUM_speech_albania-11" variable="r2" concept="reform-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_speech_albania-10" variable="i2" concept="integrate-01" />
        <mention id="GUM_speech_albania-11" variable="r" concept="regard" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_speech_albania-10" variable="m" concept="military" />
        <mention id="GUM_speech_albania-12" variable="m2" concept="military" />
        <implicitrole id="GUM_speech_albania-12" parentvariable="n2" parentconcept="negotiate-01" argument="ARG1" />
        <mention id="GUM_speech_albania-13" variable="m2" concept="military" />
        <mention id="GUM_speech_albania-28" variable="m2" concept="military" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_speech_albania-10" variable="s" concept="security" />
        <mention id="GUM_speech_albania-13" variable="s4" concept="security" />
        <mention id="GUM_speech_albania-33" variable="s3" concept="security" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_speech_albania-11" variable="c2" concept="conference" />
        <mention id="GUM_speech_albania-12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_speech_albania-12" variable="s" concept="stability" />
        <mention id="GUM_speech_albania-13" variable="s3" concept="stability" />
        <mention id="GUM_speech_albania-33" variable="s4" concept="stability" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_speech_albania-12" variable="c3" concept="cooperate-01" />
        <mention id="GUM_speech_albania-33" variable="c4" concept="cooperate-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_speech_albania-14" variable="r3" concept="right-05" />
        <mention id="GUM_speech_albania-17" variable="r2" concept="right-05" />
        <mention id="GUM_speech_albania-18" variable="r2" concept="right-05" />
        <mention id="GUM_speech_albania-21" variable="r2" concept="right-05" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_speech_albania-15" variable="d" concept="demonstrate-01" />
        <mention id="GUM_speech_albania-16" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_speech_albania-17" variable="g" concept="group" />
        <mention id="GUM_speech_albania-17" variable="a3" concept="and" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_speech_albania-18" variable="c2" concept="committee" />
        <implicitrole id="GUM_speech_albania-18" parentvariable="r3" parentconcept="recommend-01" argument="ARG0" />
        <mention id="GUM_speech_albania-19" variable="m" concept="mechanism" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_speech_albania-20" variable="g2" concept="goal" />
        <mention id="GUM_speech_albania-22" variable="o3" concept="objective" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_speech_albania-22" variable="a" concept="agency" />
        <implicitrole id="GUM_speech_albania-22" parentvariable="s2" parentconcept="support-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_speech_albania-23" variable="w" concept="world-region" />
        <mention id="GUM_speech_albania-24" variable="r" concept="region" />
        <mention id="GUM_speech_albania-25" variable="r" concept="region" />
        <mention id="GUM_speech_albania-25" variable="r2" concept="region" />
        <mention id="GUM_speech_albania-26" variable="r" concept="region" />
        <mention id="GUM_speech_albania-26" variable="r4" concept="region" />
        <mention id="GUM_speech_albania-33" variable="r2" concept="region" />
        <mention id="GUM_speech_albania-34" variable="w" concept="world-region" />
        <implicitrole id="GUM_speech_albania-34" parentvariable="c" parentconcept="challenge-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_speech_albania-24" variable="c" concept="country" />
        <mention id="GUM_speech_albania-26" variable="c3" concept="country" />
        <implicitrole id="GUM_speech_albania-27" parentvariable="c" parentconcept="cooperate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_speech_albania-24" variable="i" concept="integrate-01" />
        <mention id="GUM_speech_albania-33" variable="i3" concept="integrate-01" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_speech_albania-24" variable="o" concept="organization" />
        <mention id="GUM_speech_albania-33" variable="o2" concept="organization" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_speech_albania-25" variable="p" concept="policy-01" />
        <mention id="GUM_speech_albania-26" variable="p" concept="policy-01" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_speech_albania-29" variable="e" concept="elect-01" />
        <mention id="GUM_speech_albania-30" variable="e2" concept="elect-01" />
        <mention id="GUM_speech_albania-32" variable="e" concept="elect-01" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_speech_albania-30" variable="c2" concept="compatible" />
        <mention id="GUM_speech_albania-31" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_speech_albania-30" variable="p" concept="process-02" />
        <mention id="GUM_speech_albania-32" variable="p" concept="process-02" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_speech_albania-30" variable="s" concept="standard" />
        <mention id="GUM_speech_albania-32" variable="s" concept="standard" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_speech_albania-34" variable="c2" concept="country" />
        <mention id="GUM_speech_albania-35" variable="c2" concept="country" />
        <implicitrole id="GUM_speech_albania-35" parentvariable="g2" parentconcept="govern-01" argument="ARG1" />
        <mention id="GUM_speech_albania-36" variable="c2" concept="country" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
