<document>
  <sentences docid="GUM_textbook_alamo">
    <amr id="GUM_textbook_alamo-1" order="1" />
    <amr id="GUM_textbook_alamo-2" order="2" />
    <amr id="GUM_textbook_alamo-3" order="3" />
    <amr id="GUM_textbook_alamo-4" order="4" />
    <amr id="GUM_textbook_alamo-5" order="5" />
    <amr id="GUM_textbook_alamo-6" order="6" />
    <amr id="GUM_textbook_alamo-7" order="7" />
    <amr id="GUM_textbook_alamo-8" order="8" />
    <amr id="GUM_textbook_alamo-9" order="9" />
    <amr id="GUM_textbook_alamo-10" order="10" />
    <amr id="GUM_textbook_alamo-11" order="11" />
    <amr id="GUM_textbook_alamo-12" order="12" />
    <amr id="GUM_textbook_alamo-13" order="13" />
    <amr id="GUM_textbook_alamo-14" order="14" />
    <amr id="GUM_textbook_alamo-15" order="15" />
    <amr id="GUM_textbook_alamo-16" order="16" />
    <amr id="GUM_textbook_alamo-17" order="17" />
    <amr id="GUM_textbook_alamo-18" order="18" />
    <amr id="GUM_textbook_alamo-19" order="19" />
    <amr id="GUM_textbook_alamo-20" order="20" />
    <amr id="GUM_textbook_alamo-21" order="21" />
    <amr id="GUM_textbook_alamo-22" order="22" />
    <amr id="GUM_textbook_alamo-23" order="23" />
    <amr id="GUM_textbook_alamo-24" order="24" />
    <amr id="GUM_textbook_alamo-25" order="25" />
    <amr id="GUM_textbook_alamo-26" order="26" />
    <amr id="GUM_textbook_alamo-27" order="27" />
    <amr id="GUM_textbook_alamo-28" order="28" />
    <amr id="GUM_textbook_alamo-29" order="29" />
    <amr id="GUM_textbook_alamo-30" order="30" />
    <amr id="GUM_textbook_alamo-31" order="31" />
    <amr id="GUM_textbook_alamo-32" order="32" />
    <amr id="GUM_textbook_alamo-33" order="33" />
    <amr id="GUM_textbook_alamo-34" order="34" />
    <amr id="GUM_textbook_alamo-35" order="35" />
    <amr id="GUM_textbook_alamo-36" order="36" />
    <amr id="GUM_textbook_alamo-37" order="37" />
    <amr id="GUM_textbook_alamo-38" order="38" />
    <amr id="GUM_textbook_alamo-39" order="39" />
    <amr id="GUM_textbook_alamo-40" order="40" />
    <amr id="GUM_textbook_alamo-41" order="41" />
    <amr id="GUM_textbook_alamo-42" order="42" />
    <amr id="GUM_textbook_alamo-43" order="43" />
    <amr id="GUM_textbook_alamo-44" order="44" />
    <amr id="GUM_textbook_alamo-45" order="45" />
    <amr id="GUM_textbook_alamo-46" order="46" />
    <amr id="GUM_textbook_alamo-47" order="47" />
    <amr id="GUM_textbook_alamo-48" order="48" />
    <amr id="GUM_textbook_alamo-49" order="49" />
    <amr id="GUM_textbook_alamo-50" order="50" />
    <amr id="GUM_textbook_alamo-51" order="51" />
    <amr id="GUM_textbook_alamo-52" order="52" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_textbook_alamo-1" variable="e" concept="event" />
        <mention id="GUM_textbook_alamo-52" variable="w2" concept="war" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_textbook_alamo-2" variable="s2" concept="state" />
        <implicitrole id="GUM_textbook_alamo-3" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
        <mention id="GUM_textbook_alamo-5" variable="s2" concept="state" />
        <mention id="GUM_textbook_alamo-7" variable="s2" concept="state" />
        <mention id="GUM_textbook_alamo-11" variable="s" concept="state" />
        <mention id="GUM_textbook_alamo-14" variable="s3" concept="state" />
        <mention id="GUM_textbook_alamo-15" variable="s" concept="state" />
        <mention id="GUM_textbook_alamo-17" variable="s2" concept="state" />
        <mention id="GUM_textbook_alamo-22" variable="s" concept="state" />
        <mention id="GUM_textbook_alamo-23" variable="s2" concept="state" />
        <mention id="GUM_textbook_alamo-24" variable="s" concept="state" />
        <implicitrole id="GUM_textbook_alamo-24" parentvariable="i2" parentconcept="immigrate-01" argument="ARG1" />
        <mention id="GUM_textbook_alamo-25" variable="s3" concept="state" />
        <implicitrole id="GUM_textbook_alamo-25" parentvariable="i" parentconcept="immigrate-01" argument="ARG1" />
        <implicitrole id="GUM_textbook_alamo-26" parentvariable="i" parentconcept="immigrate-01" argument="ARG1" />
        <mention id="GUM_textbook_alamo-29" variable="s2" concept="state" />
        <mention id="GUM_textbook_alamo-33" variable="s" concept="state" />
        <implicitrole id="GUM_textbook_alamo-37" parentvariable="d3" parentconcept="depend-01" argument="ARG0" />
        <mention id="GUM_textbook_alamo-38" variable="s2" concept="state" />
        <mention id="GUM_textbook_alamo-41" variable="s2" concept="state" />
        <implicitrole id="GUM_textbook_alamo-42" parentvariable="d" parentconcept="depend-01" argument="ARG0" />
        <mention id="GUM_textbook_alamo-44" variable="p" concept="province" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_textbook_alamo-2" variable="p" concept="person" />
        <mention id="GUM_textbook_alamo-3" variable="t3" concept="they" />
        <implicitrole id="GUM_textbook_alamo-3" parentvariable="b" parentconcept="bring-01" argument="ARG0" />
        <mention id="GUM_textbook_alamo-4" variable="p2" concept="person" />
        <mention id="GUM_textbook_alamo-5" variable="p" concept="person" />
        <mention id="GUM_textbook_alamo-7" variable="p" concept="person" />
        <mention id="GUM_textbook_alamo-8" variable="t" concept="they" />
        <mention id="GUM_textbook_alamo-14" variable="p" concept="person" />
        <mention id="GUM_textbook_alamo-23" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_textbook_alamo-2" variable="g" concept="government-organization" />
        <mention id="GUM_textbook_alamo-8" variable="g" concept="government-organization" />
        <mention id="GUM_textbook_alamo-11" variable="g" concept="government-organization" />
        <mention id="GUM_textbook_alamo-17" variable="g" concept="government-organization" />
        <mention id="GUM_textbook_alamo-18" variable="g" concept="government-organization" />
        <implicitrole id="GUM_textbook_alamo-22" parentvariable="r" parentconcept="revolt-01" argument="ARG1" />
        <mention id="GUM_textbook_alamo-23" variable="g3" concept="government-organization" />
        <mention id="GUM_textbook_alamo-24" variable="i" concept="it" />
        <implicitrole id="GUM_textbook_alamo-26" parentvariable="d2" parentconcept="demand-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_textbook_alamo-2" variable="c" concept="country" />
        <mention id="GUM_textbook_alamo-4" variable="c" concept="country" />
        <mention id="GUM_textbook_alamo-5" variable="c2" concept="country" />
        <mention id="GUM_textbook_alamo-8" variable="c2" concept="country" />
        <mention id="GUM_textbook_alamo-10" variable="c" concept="country" />
        <mention id="GUM_textbook_alamo-11" variable="c3" concept="country" />
        <mention id="GUM_textbook_alamo-12" variable="c" concept="country" />
        <mention id="GUM_textbook_alamo-14" variable="c" concept="country" />
        <mention id="GUM_textbook_alamo-15" variable="c" concept="country" />
        <mention id="GUM_textbook_alamo-17" variable="c" concept="country" />
        <mention id="GUM_textbook_alamo-18" variable="c" concept="country" />
        <mention id="GUM_textbook_alamo-20" variable="c" concept="country" />
        <mention id="GUM_textbook_alamo-21" variable="c2" concept="country" />
        <mention id="GUM_textbook_alamo-21" variable="c3" concept="country" />
        <mention id="GUM_textbook_alamo-23" variable="c3" concept="country" />
        <mention id="GUM_textbook_alamo-23" variable="c4" concept="country" />
        <implicitrole id="GUM_textbook_alamo-23" parentvariable="d2" parentconcept="depend-01" argument="ARG1" />
        <mention id="GUM_textbook_alamo-28" variable="c" concept="country" />
        <mention id="GUM_textbook_alamo-31" variable="c" concept="country" />
        <mention id="GUM_textbook_alamo-33" variable="c2" concept="country" />
        <implicitrole id="GUM_textbook_alamo-33" parentvariable="d" parentconcept="depend-01" argument="ARG1" />
        <mention id="GUM_textbook_alamo-36" variable="c2" concept="country" />
        <mention id="GUM_textbook_alamo-36" variable="c4" concept="country" />
        <mention id="GUM_textbook_alamo-37" variable="c4" concept="country" />
        <implicitrole id="GUM_textbook_alamo-37" parentvariable="l" parentconcept="loyal-01" argument="ARG2" />
        <mention id="GUM_textbook_alamo-40" variable="c" concept="country" />
        <mention id="GUM_textbook_alamo-44" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_textbook_alamo-2" variable="c2" concept="country" />
        <mention id="GUM_textbook_alamo-3" variable="c" concept="country" />
        <mention id="GUM_textbook_alamo-9" variable="c" concept="country" />
        <mention id="GUM_textbook_alamo-11" variable="c2" concept="country" />
        <mention id="GUM_textbook_alamo-12" variable="c2" concept="country" />
        <mention id="GUM_textbook_alamo-14" variable="c2" concept="country" />
        <mention id="GUM_textbook_alamo-23" variable="c2" concept="country" />
        <mention id="GUM_textbook_alamo-24" variable="c" concept="country" />
        <implicitrole id="GUM_textbook_alamo-25" parentvariable="i" parentconcept="immigrate-01" argument="ARG2" />
        <mention id="GUM_textbook_alamo-26" variable="c3" concept="country" />
        <mention id="GUM_textbook_alamo-40" variable="c4" concept="country" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_textbook_alamo-4" variable="p" concept="person" />
        <implicitrole id="GUM_textbook_alamo-4" parentvariable="u" parentconcept="upset-01" argument="ARG1" />
        <implicitrole id="GUM_textbook_alamo-4" parentvariable="i2" parentconcept="ignore-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_textbook_alamo-5" variable="a5" concept="alcalde" />
        <mention id="GUM_textbook_alamo-6" variable="a" concept="alcalde" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_textbook_alamo-5" variable="h" concept="hear-01" />
        <mention id="GUM_textbook_alamo-6" variable="p" concept="proceeding-02" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_textbook_alamo-6" variable="s2" concept="state" />
        <mention id="GUM_textbook_alamo-7" variable="s3" concept="state" />
        <mention id="GUM_textbook_alamo-29" variable="s" concept="state" />
        <mention id="GUM_textbook_alamo-29" variable="s3" concept="state" />
        <mention id="GUM_textbook_alamo-33" variable="s3" concept="state" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_textbook_alamo-7" variable="l" concept="legislature" />
        <mention id="GUM_textbook_alamo-29" variable="l" concept="legislature" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_textbook_alamo-8" variable="s2" concept="slavery" />
        <mention id="GUM_textbook_alamo-41" variable="s" concept="slavery" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_textbook_alamo-9" variable="m2" concept="many" />
        <mention id="GUM_textbook_alamo-10" variable="t2" concept="they" />
        <mention id="GUM_textbook_alamo-11" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_textbook_alamo-9" variable="s4" concept="slave" />
        <mention id="GUM_textbook_alamo-10" variable="s2" concept="slave" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_textbook_alamo-12" variable="p2" concept="person" />
        <implicitrole id="GUM_textbook_alamo-12" parentvariable="r4" parentconcept="regard-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_textbook_alamo-12" variable="r2" concept="religious-group" />
        <mention id="GUM_textbook_alamo-12" variable="r" concept="religion" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_textbook_alamo-14" variable="m" concept="map" />
        <mention id="GUM_textbook_alamo-16" variable="i" concept="image" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_textbook_alamo-14" variable="g" concept="grant-01" />
        <mention id="GUM_textbook_alamo-15" variable="a" concept="all" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_textbook_alamo-16" variable="d" concept="domain" />
        <mention id="GUM_textbook_alamo-32" variable="d" concept="domain" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_textbook_alamo-18" variable="p" concept="person" />
        <mention id="GUM_textbook_alamo-19" variable="p" concept="person" />
        <mention id="GUM_textbook_alamo-20" variable="p" concept="person" />
        <mention id="GUM_textbook_alamo-22" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_textbook_alamo-18" variable="g4" concept="grant-01" />
        <implicitrole id="GUM_textbook_alamo-18" parentvariable="e2" parentconcept="evict-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_textbook_alamo-18" variable="n" concept="nullify-01" />
        <implicitrole id="GUM_textbook_alamo-19" parentvariable="o" parentconcept="outrage-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_textbook_alamo-19" variable="a" concept="and" />
        <mention id="GUM_textbook_alamo-20" variable="a3" concept="and" />
        <mention id="GUM_textbook_alamo-22" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_textbook_alamo-19" variable="p2" concept="party" />
        <mention id="GUM_textbook_alamo-20" variable="t2" concept="troop" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_textbook_alamo-19" variable="c" concept="city" />
        <mention id="GUM_textbook_alamo-20" variable="t" concept="town" />
        <mention id="GUM_textbook_alamo-21" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_textbook_alamo-20" variable="a2" concept="army" />
        <mention id="GUM_textbook_alamo-21" variable="a2" concept="army" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_textbook_alamo-21" variable="f" concept="force" />
        <implicitrole id="GUM_textbook_alamo-21" parentvariable="a" parentconcept="adopt-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_textbook_alamo-23" variable="d2" concept="depend-01" />
        <mention id="GUM_textbook_alamo-33" variable="d" concept="depend-01" />
        <mention id="GUM_textbook_alamo-37" variable="d3" concept="depend-01" />
        <mention id="GUM_textbook_alamo-40" variable="d2" concept="depend-01" />
        <mention id="GUM_textbook_alamo-42" variable="d" concept="depend-01" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_textbook_alamo-25" variable="i" concept="immigrate-01" />
        <mention id="GUM_textbook_alamo-26" variable="i" concept="immigrate-01" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_textbook_alamo-26" variable="p" concept="person" />
        <mention id="GUM_textbook_alamo-27" variable="d" concept="delegate" />
        <implicitrole id="GUM_textbook_alamo-28" parentvariable="d" parentconcept="demand-01" argument="ARG0" />
        <implicitrole id="GUM_textbook_alamo-28" parentvariable="c2" parentconcept="call-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_textbook_alamo-26" variable="a" concept="and" />
        <mention id="GUM_textbook_alamo-28" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_textbook_alamo-26" variable="d2" concept="demand-01" />
        <mention id="GUM_textbook_alamo-28" variable="d" concept="demand-01" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_textbook_alamo-26" variable="s3" concept="state" />
        <mention id="GUM_textbook_alamo-27" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_textbook_alamo-26" variable="c4" concept="create-01" />
        <mention id="GUM_textbook_alamo-28" variable="s" concept="statehood" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_textbook_alamo-28" variable="p" concept="person" />
        <mention id="GUM_textbook_alamo-31" variable="p2" concept="person" />
        <mention id="GUM_textbook_alamo-33" variable="p2" concept="person" />
        <mention id="GUM_textbook_alamo-34" variable="h" concept="he" />
        <mention id="GUM_textbook_alamo-45" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_textbook_alamo-31" variable="p" concept="portrait" />
        <mention id="GUM_textbook_alamo-32" variable="i" concept="image" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_textbook_alamo-34" variable="c" concept="city" />
        <mention id="GUM_textbook_alamo-35" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_textbook_alamo-35" variable="p" concept="person" />
        <mention id="GUM_textbook_alamo-46" variable="p2" concept="person" />
        <mention id="GUM_textbook_alamo-47" variable="p3" concept="person" />
        <mention id="GUM_textbook_alamo-49" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_textbook_alamo-35" variable="a2" concept="and" />
        <implicitrole id="GUM_textbook_alamo-35" parentvariable="s3" parentconcept="surrender-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_textbook_alamo-36" variable="f" concept="force" />
        <implicitrole id="GUM_textbook_alamo-36" parentvariable="m3" parentconcept="move-01" argument="ARG1" />
        <implicitrole id="GUM_textbook_alamo-36" parentvariable="t3" parentconcept="take-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_textbook_alamo-36" variable="t" concept="troop" />
        <mention id="GUM_textbook_alamo-36" variable="t2" concept="troop" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_textbook_alamo-36" variable="c5" concept="city" />
        <mention id="GUM_textbook_alamo-45" variable="c" concept="city" />
        <mention id="GUM_textbook_alamo-46" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_textbook_alamo-37" variable="p" concept="person" />
        <implicitrole id="GUM_textbook_alamo-37" parentvariable="d2" parentconcept="declare-02" argument="ARG0" />
        <mention id="GUM_textbook_alamo-38" variable="t" concept="they" />
        <mention id="GUM_textbook_alamo-39" variable="p" concept="person" />
        <mention id="GUM_textbook_alamo-40" variable="t" concept="they" />
        <mention id="GUM_textbook_alamo-41" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_textbook_alamo-37" variable="e" concept="event" />
        <mention id="GUM_textbook_alamo-39" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_textbook_alamo-37" variable="s" concept="state-01" />
        <mention id="GUM_textbook_alamo-37" variable="p3" concept="publication" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_textbook_alamo-37" variable="d2" concept="declare-02" />
        <implicitrole id="GUM_textbook_alamo-37" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="GUM_textbook_alamo-38" variable="s3" concept="state" />
        <mention id="GUM_textbook_alamo-48" variable="s2" concept="state" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="GUM_textbook_alamo-43" variable="b" concept="building" />
        <mention id="GUM_textbook_alamo-46" variable="m" concept="mission" />
        <mention id="GUM_textbook_alamo-47" variable="m" concept="mission" />
        <implicitrole id="GUM_textbook_alamo-47" parentvariable="d2" parentconcept="defend-01" argument="ARG1" />
        <mention id="GUM_textbook_alamo-49" variable="m" concept="mission" />
        <implicitrole id="GUM_textbook_alamo-49" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <mention id="GUM_textbook_alamo-52" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="GUM_textbook_alamo-45" variable="a2" concept="army" />
        <implicitrole id="GUM_textbook_alamo-46" parentvariable="f" parentconcept="fight-01" argument="ARG1" />
        <implicitrole id="GUM_textbook_alamo-47" parentvariable="t" parentconcept="take-01" argument="ARG0" />
        <implicitrole id="GUM_textbook_alamo-48" parentvariable="e" parentconcept="execute-01" argument="ARG0" />
        <mention id="GUM_textbook_alamo-49" variable="m2" concept="military" />
        <implicitrole id="GUM_textbook_alamo-49" parentvariable="a" parentconcept="allow-01" argument="ARG0" />
        <implicitrole id="GUM_textbook_alamo-52" parentvariable="a2" parentconcept="assault-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="GUM_textbook_alamo-46" variable="p" concept="person" />
        <mention id="GUM_textbook_alamo-47" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="GUM_textbook_alamo-47" variable="t" concept="take-01" />
        <implicitrole id="GUM_textbook_alamo-48" parentvariable="s" parentconcept="survive-01" argument="ARG1" />
        <implicitrole id="GUM_textbook_alamo-49" parentvariable="s" parentconcept="survive-01" argument="ARG1" />
        <mention id="GUM_textbook_alamo-52" variable="m" concept="moment" />
        <mention id="GUM_textbook_alamo-52" variable="a2" concept="assault-01" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="GUM_textbook_alamo-47" variable="p4" concept="person" />
        <mention id="GUM_textbook_alamo-47" variable="f2" concept="frontiersman" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="GUM_textbook_alamo-49" variable="a2" concept="and" />
        <mention id="GUM_textbook_alamo-50" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
