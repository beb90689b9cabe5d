<document>
  <sentences docid="GUM_speech_maiden">
    <amr id="GUM_speech_maiden-1" order="1" />
    <amr id="GUM_speech_maiden-2" order="2" />
    <amr id="GUM_speech_maiden-3" order="3" />
    <amr id="GUM_speech_maiden-4" order="4" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-5" order="5" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-6" order="6" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-7" order="7" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-8" order="8" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-9" order="9" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-10" order="10" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-11" order="11" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-12" order="12" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-13" order="13" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-14" order="14" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-15" order="15" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-16" order="16" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-17" order="17" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-18" order="18" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-19" order="19" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-20" order="20" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-21" order="21" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-22" order="22" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-23" order="23" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-24" order="24" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-25" order="25" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-26" order="26" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-27" order="27" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-28" order="28" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-29" order="29" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-30" order="30" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-31" order="31" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-32" order="32" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-33" order="33" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-34" order="34" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-35" order="35" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-36" order="36" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-37" order="37" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-38" order="38" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-39" order="39" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-40" order="40" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-41" order="41" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-42" order="42" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-43" order="43" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-44" order="44" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-45" order="45" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-46" order="46" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-47" order="47" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-48" order="48" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-49" order="49" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-50" order="50" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-51" order="51" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-52" order="52" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-53" order="53" speaker="Chuck Schumer" />
    <amr id="GUM_speech_maiden-54" order="54" speaker="Chuck Schumer" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_speech_maiden-1" variable="g" concept="government-organization" />
        <mention id="GUM_speech_maiden-27" variable="g" concept="government-organization" />
        <mention id="GUM_speech_maiden-28" variable="g" concept="government-organization" />
        <mention id="GUM_speech_maiden-31" variable="g" concept="government-organization" />
        <implicitrole id="GUM_speech_maiden-31" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_speech_maiden-33" variable="g" concept="government-organization" />
        <mention id="GUM_speech_maiden-36" variable="g" concept="government-organization" />
        <mention id="GUM_speech_maiden-38" variable="g" concept="government-organization" />
        <mention id="GUM_speech_maiden-41" variable="g" concept="government-organization" />
        <mention id="GUM_speech_maiden-42" variable="g" concept="government-organization" />
        <mention id="GUM_speech_maiden-43" variable="g" concept="government-organization" />
        <mention id="GUM_speech_maiden-44" variable="g" concept="government-organization" />
        <mention id="GUM_speech_maiden-45" variable="g" concept="government-organization" />
        <mention id="GUM_speech_maiden-46" variable="i" concept="it" />
        <implicitrole id="GUM_speech_maiden-47" parentvariable="w" parentconcept="work-01" argument="ARG0" />
        <mention id="GUM_speech_maiden-48" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_speech_maiden-4" variable="i" concept="i" />
        <mention id="GUM_speech_maiden-6" variable="i" concept="i" />
        <mention id="GUM_speech_maiden-7" variable="i" concept="i" />
        <mention id="GUM_speech_maiden-32" variable="i" concept="i" />
        <mention id="GUM_speech_maiden-34" variable="i" concept="i" />
        <mention id="GUM_speech_maiden-36" variable="i" concept="i" />
        <mention id="GUM_speech_maiden-37" variable="l" concept="lead-02" />
        <mention id="GUM_speech_maiden-38" variable="i" concept="i" />
        <implicitrole id="GUM_speech_maiden-38" parentvariable="r" parentconcept="responsible-03" argument="ARG0" />
        <mention id="GUM_speech_maiden-39" variable="i" concept="i" />
        <mention id="GUM_speech_maiden-40" variable="i2" concept="i" />
        <mention id="GUM_speech_maiden-47" variable="i" concept="i" />
        <mention id="GUM_speech_maiden-54" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_speech_maiden-5" variable="p3" concept="person" />
        <implicitrole id="GUM_speech_maiden-10" parentvariable="i" parentconcept="inaugurate-01" argument="ARG1" />
        <mention id="GUM_speech_maiden-12" variable="p3" concept="person" />
        <mention id="GUM_speech_maiden-13" variable="p" concept="person" />
        <mention id="GUM_speech_maiden-17" variable="p" concept="person" />
        <mention id="GUM_speech_maiden-22" variable="p" concept="person" />
        <mention id="GUM_speech_maiden-23" variable="p" concept="person" />
        <mention id="GUM_speech_maiden-25" variable="p2" concept="person" />
        <mention id="GUM_speech_maiden-26" variable="h" concept="he" />
        <mention id="GUM_speech_maiden-27" variable="p" concept="person" />
        <mention id="GUM_speech_maiden-30" variable="p" concept="person" />
        <mention id="GUM_speech_maiden-35" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_speech_maiden-5" variable="p4" concept="person" />
        <mention id="GUM_speech_maiden-18" variable="p" concept="person" />
        <mention id="GUM_speech_maiden-19" variable="s" concept="she" />
        <mention id="GUM_speech_maiden-30" variable="p3" concept="person" />
        <mention id="GUM_speech_maiden-34" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_speech_maiden-5" variable="a" concept="administer-01" />
        <mention id="GUM_speech_maiden-10" variable="t" concept="this" />
        <mention id="GUM_speech_maiden-22" variable="i" concept="inaugurate-01" />
        <mention id="GUM_speech_maiden-30" variable="s" concept="swear-in-06" />
        <mention id="GUM_speech_maiden-35" variable="i" concept="inaugurate-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_speech_maiden-5" variable="a3" concept="and" />
        <mention id="GUM_speech_maiden-30" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_speech_maiden-5" variable="c3" concept="citadel" />
        <mention id="GUM_speech_maiden-16" variable="t2" concept="temple" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_speech_maiden-5" variable="d" concept="democracy" />
        <mention id="GUM_speech_maiden-13" variable="d" concept="democracy" />
        <mention id="GUM_speech_maiden-16" variable="d2" concept="democracy" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_speech_maiden-5" variable="p2" concept="presidency" />
        <mention id="GUM_speech_maiden-19" variable="o" concept="office" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_speech_maiden-5" variable="c" concept="country" />
        <mention id="GUM_speech_maiden-8" variable="n" concept="nation" />
        <mention id="GUM_speech_maiden-11" variable="n2" concept="nation" />
        <mention id="GUM_speech_maiden-17" variable="c" concept="country" />
        <mention id="GUM_speech_maiden-18" variable="c" concept="country" />
        <mention id="GUM_speech_maiden-19" variable="n" concept="nation" />
        <mention id="GUM_speech_maiden-20" variable="n" concept="nation" />
        <mention id="GUM_speech_maiden-25" variable="n2" concept="nation" />
        <mention id="GUM_speech_maiden-27" variable="c" concept="country" />
        <mention id="GUM_speech_maiden-28" variable="c2" concept="country" />
        <mention id="GUM_speech_maiden-37" variable="c3" concept="country" />
        <mention id="GUM_speech_maiden-42" variable="c2" concept="country" />
        <mention id="GUM_speech_maiden-44" variable="c3" concept="country" />
        <mention id="GUM_speech_maiden-51" variable="c" concept="country" />
        <mention id="GUM_speech_maiden-52" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_speech_maiden-6" variable="w" concept="we" />
        <mention id="GUM_speech_maiden-7" variable="w" concept="we" />
        <mention id="GUM_speech_maiden-8" variable="w2" concept="we" />
        <mention id="GUM_speech_maiden-9" variable="w" concept="we" />
        <mention id="GUM_speech_maiden-11" variable="w" concept="we" />
        <mention id="GUM_speech_maiden-12" variable="w" concept="we" />
        <mention id="GUM_speech_maiden-14" variable="w" concept="we" />
        <mention id="GUM_speech_maiden-15" variable="w" concept="we" />
        <mention id="GUM_speech_maiden-19" variable="w3" concept="we" />
        <mention id="GUM_speech_maiden-20" variable="w" concept="we" />
        <mention id="GUM_speech_maiden-21" variable="w" concept="we" />
        <mention id="GUM_speech_maiden-22" variable="w" concept="we" />
        <implicitrole id="GUM_speech_maiden-22" parentvariable="f" parentconcept="fulfill-01" argument="ARG0" />
        <mention id="GUM_speech_maiden-23" variable="w" concept="we" />
        <mention id="GUM_speech_maiden-24" variable="w" concept="we" />
        <mention id="GUM_speech_maiden-25" variable="w2" concept="we" />
        <mention id="GUM_speech_maiden-26" variable="w" concept="we" />
        <mention id="GUM_speech_maiden-29" variable="w" concept="we" />
        <implicitrole id="GUM_speech_maiden-29" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <mention id="GUM_speech_maiden-30" variable="w" concept="we" />
        <mention id="GUM_speech_maiden-34" variable="w" concept="we" />
        <mention id="GUM_speech_maiden-37" variable="w" concept="we" />
        <mention id="GUM_speech_maiden-42" variable="w" concept="we" />
        <mention id="GUM_speech_maiden-44" variable="w" concept="we" />
        <mention id="GUM_speech_maiden-48" variable="w3" concept="we" />
        <mention id="GUM_speech_maiden-49" variable="w" concept="we" />
        <mention id="GUM_speech_maiden-50" variable="w" concept="we" />
        <mention id="GUM_speech_maiden-52" variable="w" concept="we" />
        <mention id="GUM_speech_maiden-53" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_speech_maiden-6" variable="d" concept="democracy" />
        <mention id="GUM_speech_maiden-12" variable="d2" concept="democracy" />
        <mention id="GUM_speech_maiden-12" variable="d3" concept="democracy" />
        <mention id="GUM_speech_maiden-14" variable="d" concept="democracy" />
        <mention id="GUM_speech_maiden-15" variable="d" concept="democracy" />
        <mention id="GUM_speech_maiden-20" variable="d" concept="democracy" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_speech_maiden-7" variable="t" concept="today" />
        <mention id="GUM_speech_maiden-9" variable="t2" concept="today" />
        <mention id="GUM_speech_maiden-13" variable="t3" concept="today" />
        <mention id="GUM_speech_maiden-20" variable="t2" concept="today" />
        <mention id="GUM_speech_maiden-30" variable="t" concept="today" />
        <mention id="GUM_speech_maiden-34" variable="t3" concept="today" />
        <mention id="GUM_speech_maiden-39" variable="t3" concept="today" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_speech_maiden-7" variable="p" concept="person" />
        <mention id="GUM_speech_maiden-9" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_speech_maiden-12" variable="r2" concept="room" />
        <mention id="GUM_speech_maiden-31" variable="c" concept="chamber" />
        <mention id="GUM_speech_maiden-34" variable="c4" concept="chamber" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_speech_maiden-12" variable="m3" concept="mob" />
        <mention id="GUM_speech_maiden-14" variable="b2" concept="band" />
        <implicitrole id="GUM_speech_maiden-14" parentvariable="b" parentconcept="bring-down-03" argument="ARG0" />
        <mention id="GUM_speech_maiden-16" variable="t" concept="terrorist" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_speech_maiden-12" variable="d" concept="dismantle-01" />
        <implicitrole id="GUM_speech_maiden-12" parentvariable="t5" parentconcept="try-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_speech_maiden-13" variable="a" concept="and" />
        <mention id="GUM_speech_maiden-15" variable="i" concept="it" />
        <mention id="GUM_speech_maiden-16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_speech_maiden-20" variable="c2" concept="challenge-01" />
        <mention id="GUM_speech_maiden-42" variable="c" concept="challenge-01" />
        <mention id="GUM_speech_maiden-50" variable="c" concept="challenge-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_speech_maiden-21" variable="p" concept="planet" />
        <mention id="GUM_speech_maiden-44" variable="p" concept="planet" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_speech_maiden-21" variable="d" concept="divide-02" />
        <mention id="GUM_speech_maiden-51" variable="d" concept="divide-02" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_speech_maiden-22" variable="a4" concept="address-03" />
        <mention id="GUM_speech_maiden-35" variable="a" concept="address-03" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_speech_maiden-22" variable="m" concept="moment" />
        <mention id="GUM_speech_maiden-22" variable="m2" concept="moment" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_speech_maiden-31" variable="p" concept="person" />
        <mention id="GUM_speech_maiden-32" variable="t" concept="they" />
        <mention id="GUM_speech_maiden-33" variable="t" concept="they" />
        <mention id="GUM_speech_maiden-36" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_speech_maiden-32" variable="p2" concept="person" />
        <mention id="GUM_speech_maiden-34" variable="p5" concept="person" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_speech_maiden-32" variable="p3" concept="person" />
        <mention id="GUM_speech_maiden-34" variable="p7" concept="person" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_speech_maiden-32" variable="p4" concept="person" />
        <mention id="GUM_speech_maiden-34" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_speech_maiden-33" variable="p6" concept="political-party" />
        <mention id="GUM_speech_maiden-33" variable="p7" concept="political-party" />
        <mention id="GUM_speech_maiden-36" variable="p" concept="political-party" />
        <mention id="GUM_speech_maiden-37" variable="p" concept="political-party" />
        <mention id="GUM_speech_maiden-47" variable="p" concept="political-party" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_speech_maiden-33" variable="m" concept="majority" />
        <mention id="GUM_speech_maiden-38" variable="m" concept="majority" />
        <mention id="GUM_speech_maiden-41" variable="m" concept="majority" />
        <mention id="GUM_speech_maiden-47" variable="m" concept="majority" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_speech_maiden-34" variable="s2" concept="state" />
        <mention id="GUM_speech_maiden-34" variable="s5" concept="state" />
        <mention id="GUM_speech_maiden-34" variable="s10" concept="state" />
        <mention id="GUM_speech_maiden-34" variable="s12" concept="state" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_speech_maiden-36" variable="c" concept="control-01" />
        <mention id="GUM_speech_maiden-37" variable="c" concept="control-01" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_speech_maiden-36" variable="p2" concept="person" />
        <implicitrole id="GUM_speech_maiden-39" parentvariable="t2" parentconcept="trust-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_speech_maiden-38" variable="r" concept="responsible-03" />
        <mention id="GUM_speech_maiden-39" variable="r" concept="responsible-03" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_speech_maiden-39" variable="t2" concept="trust-01" />
        <mention id="GUM_speech_maiden-40" variable="t" concept="trust-01" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_speech_maiden-45" variable="l" concept="legislate-01" />
        <mention id="GUM_speech_maiden-47" variable="w" concept="work-01" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_speech_maiden-49" variable="c" concept="choose-01" />
        <mention id="GUM_speech_maiden-52" variable="c" concept="choose-01" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_speech_maiden-52" variable="w2" concept="work-01" />
        <implicitrole id="GUM_speech_maiden-53" parentvariable="b" parentconcept="begin-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
