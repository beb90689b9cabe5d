<document>
  <sentences docid="GUM_speech_floyd">
    <amr id="GUM_speech_floyd-1" order="1" />
    <amr id="GUM_speech_floyd-2" order="2" />
    <amr id="GUM_speech_floyd-3" order="3" />
    <amr id="GUM_speech_floyd-4" order="4" />
    <amr id="GUM_speech_floyd-5" order="5" />
    <amr id="GUM_speech_floyd-6" order="6" />
    <amr id="GUM_speech_floyd-7" order="7" />
    <amr id="GUM_speech_floyd-8" order="8" />
    <amr id="GUM_speech_floyd-9" order="9" />
    <amr id="GUM_speech_floyd-10" order="10" />
    <amr id="GUM_speech_floyd-11" order="11" />
    <amr id="GUM_speech_floyd-12" order="12" />
    <amr id="GUM_speech_floyd-13" order="13" />
    <amr id="GUM_speech_floyd-14" order="14" />
    <amr id="GUM_speech_floyd-15" order="15" />
    <amr id="GUM_speech_floyd-16" order="16" />
    <amr id="GUM_speech_floyd-17" order="17" />
    <amr id="GUM_speech_floyd-18" order="18" />
    <amr id="GUM_speech_floyd-19" order="19" />
    <amr id="GUM_speech_floyd-20" order="20" />
    <amr id="GUM_speech_floyd-21" order="21" />
    <amr id="GUM_speech_floyd-22" order="22" />
    <amr id="GUM_speech_floyd-23" order="23" />
    <amr id="GUM_speech_floyd-24" order="24" />
    <amr id="GUM_speech_floyd-25" order="25" />
    <amr id="GUM_speech_floyd-26" order="26" />
    <amr id="GUM_speech_floyd-27" order="27" />
    <amr id="GUM_speech_floyd-28" order="28" />
    <amr id="GUM_speech_floyd-29" order="29" />
    <amr id="GUM_speech_floyd-30" order="30" />
    <amr id="GUM_speech_floyd-31" order="31" />
    <amr id="GUM_speech_floyd-32" order="32" />
    <amr id="GUM_speech_floyd-33" order="33" />
    <amr id="GUM_speech_floyd-34" order="34" />
    <amr id="GUM_speech_floyd-35" order="35" />
    <amr id="GUM_speech_floyd-36" order="36" />
    <amr id="GUM_speech_floyd-37" order="37" />
    <amr id="GUM_speech_floyd-38" order="38" />
    <amr id="GUM_speech_floyd-39" order="39" />
    <amr id="GUM_speech_floyd-40" order="40" />
    <amr id="GUM_speech_floyd-41" order="41" />
    <amr id="GUM_speech_floyd-42" order="42" />
    <amr id="GUM_speech_floyd-43" order="43" />
    <amr id="GUM_speech_floyd-44" order="44" />
    <amr id="GUM_speech_floyd-45" order="45" />
    <amr id="GUM_speech_floyd-46" order="46" />
    <amr id="GUM_speech_floyd-47" order="47" />
    <amr id="GUM_speech_floyd-48" order="48" />
    <amr id="GUM_speech_floyd-49" order="49" />
    <amr id="GUM_speech_floyd-50" order="50" />
    <amr id="GUM_speech_floyd-51" order="51" />
    <amr id="GUM_speech_floyd-52" order="52" />
    <amr id="GUM_speech_floyd-53" order="53" />
    <amr id="GUM_speech_floyd-54" order="54" />
    <amr id="GUM_speech_floyd-55" order="55" />
    <amr id="GUM_speech_floyd-56" order="56" />
    <amr id="GUM_speech_floyd-57" order="57" />
    <amr id="GUM_speech_floyd-58" order="58" />
    <amr id="GUM_speech_floyd-59" order="59" />
    <amr id="GUM_speech_floyd-60" order="60" />
    <amr id="GUM_speech_floyd-61" order="61" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_speech_floyd-1" variable="p" concept="person" />
        <mention id="GUM_speech_floyd-4" variable="p" concept="person" />
        <mention id="GUM_speech_floyd-5" variable="p" concept="person" />
        <mention id="GUM_speech_floyd-6" variable="p" concept="person" />
        <mention id="GUM_speech_floyd-7" variable="i" concept="i" />
        <mention id="GUM_speech_floyd-8" variable="i" concept="i" />
        <mention id="GUM_speech_floyd-9" variable="i" concept="i" />
        <mention id="GUM_speech_floyd-10" variable="i" concept="i" />
        <implicitrole id="GUM_speech_floyd-11" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="GUM_speech_floyd-19" variable="i" concept="i" />
        <mention id="GUM_speech_floyd-20" variable="i" concept="i" />
        <mention id="GUM_speech_floyd-21" variable="i" concept="i" />
        <mention id="GUM_speech_floyd-27" variable="i" concept="i" />
        <mention id="GUM_speech_floyd-28" variable="i" concept="i" />
        <mention id="GUM_speech_floyd-29" variable="i" concept="i" />
        <mention id="GUM_speech_floyd-33" variable="i" concept="i" />
        <mention id="GUM_speech_floyd-40" variable="i" concept="i" />
        <mention id="GUM_speech_floyd-41" variable="p2" concept="person" />
        <implicitrole id="GUM_speech_floyd-42" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="GUM_speech_floyd-43" variable="i" concept="i" />
        <mention id="GUM_speech_floyd-44" variable="i" concept="i" />
        <mention id="GUM_speech_floyd-46" variable="i2" concept="i" />
        <mention id="GUM_speech_floyd-47" variable="i" concept="i" />
        <mention id="GUM_speech_floyd-49" variable="i" concept="i" />
        <mention id="GUM_speech_floyd-51" variable="i" concept="i" />
        <mention id="GUM_speech_floyd-58" variable="i" concept="i" />
        <mention id="GUM_speech_floyd-59" variable="i" concept="i" />
        <mention id="GUM_speech_floyd-60" variable="i" concept="i" />
        <mention id="GUM_speech_floyd-61" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_speech_floyd-1" variable="s2" concept="support-01" />
        <mention id="GUM_speech_floyd-4" variable="s2" concept="support-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_speech_floyd-1" variable="l" concept="law" />
        <mention id="GUM_speech_floyd-4" variable="l" concept="law" />
        <mention id="GUM_speech_floyd-4" variable="l2" concept="law" />
        <mention id="GUM_speech_floyd-9" variable="l2" concept="legislate-01" />
        <mention id="GUM_speech_floyd-10" variable="l2" concept="legislate-01" />
        <mention id="GUM_speech_floyd-18" variable="l" concept="law" />
        <implicitrole id="GUM_speech_floyd-18" parentvariable="b" parentconcept="become-01" argument="ARG1" />
        <mention id="GUM_speech_floyd-19" variable="l2" concept="legislate-01" />
        <mention id="GUM_speech_floyd-22" variable="l" concept="law" />
        <mention id="GUM_speech_floyd-23" variable="l" concept="legislate-01" />
        <mention id="GUM_speech_floyd-24" variable="i" concept="it" />
        <implicitrole id="GUM_speech_floyd-25" parentvariable="s" parentconcept="step-01" argument="ARG1" />
        <implicitrole id="GUM_speech_floyd-25" parentvariable="s2" parentconcept="stop-01" argument="ARG0" />
        <implicitrole id="GUM_speech_floyd-25" parentvariable="s5" parentconcept="start-01" argument="ARG0" />
        <mention id="GUM_speech_floyd-37" variable="a" concept="act" />
        <mention id="GUM_speech_floyd-38" variable="l" concept="legislate-01" />
        <mention id="GUM_speech_floyd-39" variable="l" concept="law" />
        <mention id="GUM_speech_floyd-40" variable="b" concept="bill" />
        <mention id="GUM_speech_floyd-41" variable="b2" concept="bill" />
        <mention id="GUM_speech_floyd-43" variable="i2" concept="it" />
        <mention id="GUM_speech_floyd-56" variable="l2" concept="legislate-01" />
        <mention id="GUM_speech_floyd-58" variable="l" concept="law" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_speech_floyd-1" variable="s" concept="speak-01" />
        <mention id="GUM_speech_floyd-4" variable="r" concept="remark-01" />
        <mention id="GUM_speech_floyd-5" variable="r" concept="remark-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_speech_floyd-1" variable="f" concept="floor" />
        <mention id="GUM_speech_floyd-4" variable="f" concept="floor" />
        <mention id="GUM_speech_floyd-9" variable="f" concept="floor" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_speech_floyd-4" variable="g" concept="government-organization" />
        <implicitrole id="GUM_speech_floyd-4" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_speech_floyd-16" variable="h2" concept="here" />
        <mention id="GUM_speech_floyd-18" variable="g" concept="government-organization" />
        <mention id="GUM_speech_floyd-26" variable="h" concept="here" />
        <mention id="GUM_speech_floyd-35" variable="b" concept="body" />
        <mention id="GUM_speech_floyd-36" variable="h" concept="here" />
        <implicitrole id="GUM_speech_floyd-37" parentvariable="p3" parentconcept="pass-01" argument="ARG0" />
        <mention id="GUM_speech_floyd-40" variable="h2" concept="here" />
        <implicitrole id="GUM_speech_floyd-58" parentvariable="v" parentconcept="vote-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_speech_floyd-7" variable="p" concept="person" />
        <mention id="GUM_speech_floyd-7" variable="p2" concept="person" />
        <mention id="GUM_speech_floyd-9" variable="g" concept="gentleman" />
        <mention id="GUM_speech_floyd-21" variable="p" concept="person" />
        <mention id="GUM_speech_floyd-40" variable="p" concept="person" />
        <mention id="GUM_speech_floyd-41" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_speech_floyd-8" variable="p" concept="person" />
        <mention id="GUM_speech_floyd-11" variable="p4" concept="person" />
        <mention id="GUM_speech_floyd-58" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_speech_floyd-9" variable="g2" concept="government-organization" />
        <mention id="GUM_speech_floyd-21" variable="g" concept="government-organization" />
        <mention id="GUM_speech_floyd-40" variable="c3" concept="committee" />
        <implicitrole id="GUM_speech_floyd-40" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_speech_floyd-41" variable="c2" concept="committee" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_speech_floyd-10" variable="p" concept="person" />
        <mention id="GUM_speech_floyd-19" variable="p" concept="person" />
        <mention id="GUM_speech_floyd-59" variable="p" concept="person" />
        <mention id="GUM_speech_floyd-59" variable="p2" concept="person" />
        <mention id="GUM_speech_floyd-60" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_speech_floyd-10" variable="l" concept="lead-02" />
        <mention id="GUM_speech_floyd-19" variable="l" concept="lead-02" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_speech_floyd-11" variable="p" concept="person" />
        <mention id="GUM_speech_floyd-12" variable="p3" concept="person" />
        <implicitrole id="GUM_speech_floyd-12" parentvariable="b" parentconcept="breathe-01" argument="ARG0" />
        <mention id="GUM_speech_floyd-24" variable="p" concept="person" />
        <mention id="GUM_speech_floyd-40" variable="p2" concept="person" />
        <mention id="GUM_speech_floyd-41" variable="p3" concept="person" />
        <mention id="GUM_speech_floyd-42" variable="h2" concept="he" />
        <mention id="GUM_speech_floyd-43" variable="p" concept="person" />
        <mention id="GUM_speech_floyd-44" variable="p" concept="person" />
        <mention id="GUM_speech_floyd-46" variable="h" concept="he" />
        <mention id="GUM_speech_floyd-51" variable="p" concept="person" />
        <mention id="GUM_speech_floyd-54" variable="h" concept="he" />
        <mention id="GUM_speech_floyd-56" variable="p2" concept="person" />
        <mention id="GUM_speech_floyd-56" variable="p3" concept="person" />
        <mention id="GUM_speech_floyd-57" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_speech_floyd-11" variable="w" concept="word-01" />
        <mention id="GUM_speech_floyd-12" variable="w2" concept="word-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_speech_floyd-11" variable="i2" concept="injustice" />
        <mention id="GUM_speech_floyd-13" variable="i" concept="injustice" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_speech_floyd-11" variable="p3" concept="police" />
        <mention id="GUM_speech_floyd-30" variable="p" concept="police" />
        <mention id="GUM_speech_floyd-33" variable="p3" concept="police" />
        <mention id="GUM_speech_floyd-33" variable="p4" concept="police" />
        <mention id="GUM_speech_floyd-35" variable="p2" concept="police" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_speech_floyd-11" variable="c" concept="country" />
        <mention id="GUM_speech_floyd-12" variable="c" concept="country" />
        <mention id="GUM_speech_floyd-12" variable="c3" concept="country" />
        <mention id="GUM_speech_floyd-12" variable="c5" concept="country" />
        <mention id="GUM_speech_floyd-16" variable="c" concept="country" />
        <mention id="GUM_speech_floyd-17" variable="c3" concept="country" />
        <mention id="GUM_speech_floyd-18" variable="l3" concept="land" />
        <implicitrole id="GUM_speech_floyd-18" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_speech_floyd-23" variable="c2" concept="country" />
        <mention id="GUM_speech_floyd-38" variable="c2" concept="country" />
        <mention id="GUM_speech_floyd-57" variable="c4" concept="country" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_speech_floyd-12" variable="p" concept="person" />
        <mention id="GUM_speech_floyd-13" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_speech_floyd-12" variable="p5" concept="protest-01" />
        <mention id="GUM_speech_floyd-13" variable="p" concept="protest-01" />
        <mention id="GUM_speech_floyd-14" variable="p" concept="protest-01" />
        <mention id="GUM_speech_floyd-15" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_speech_floyd-12" variable="v" concept="violence" />
        <mention id="GUM_speech_floyd-25" variable="v" concept="violence" />
        <mention id="GUM_speech_floyd-38" variable="v" concept="violence" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_speech_floyd-15" variable="w" concept="world" />
        <mention id="GUM_speech_floyd-56" variable="w2" concept="world" />
        <mention id="GUM_speech_floyd-57" variable="w2" concept="world" />
        <mention id="GUM_speech_floyd-57" variable="w3" concept="world" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_speech_floyd-16" variable="g" concept="government-organization" />
        <mention id="GUM_speech_floyd-38" variable="g" concept="government-organization" />
        <implicitrole id="GUM_speech_floyd-38" parentvariable="a" parentconcept="act-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_speech_floyd-16" variable="w" concept="we" />
        <mention id="GUM_speech_floyd-17" variable="w" concept="we" />
        <mention id="GUM_speech_floyd-26" variable="w" concept="we" />
        <mention id="GUM_speech_floyd-33" variable="w" concept="we" />
        <mention id="GUM_speech_floyd-33" variable="w3" concept="we" />
        <mention id="GUM_speech_floyd-34" variable="w" concept="we" />
        <implicitrole id="GUM_speech_floyd-34" parentvariable="a4" parentconcept="accept-01" argument="ARG0" />
        <implicitrole id="GUM_speech_floyd-34" parentvariable="s2" parentconcept="sad-02" argument="ARG1" />
        <mention id="GUM_speech_floyd-36" variable="w" concept="we" />
        <mention id="GUM_speech_floyd-39" variable="w" concept="we" />
        <mention id="GUM_speech_floyd-41" variable="w" concept="we" />
        <mention id="GUM_speech_floyd-56" variable="w" concept="we" />
        <mention id="GUM_speech_floyd-57" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_speech_floyd-17" variable="a2" concept="and" />
        <implicitrole id="GUM_speech_floyd-17" parentvariable="k" parentconcept="kill-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_speech_floyd-17" variable="p" concept="possible-01" />
        <mention id="GUM_speech_floyd-18" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_speech_floyd-18" variable="p2" concept="person" />
        <mention id="GUM_speech_floyd-38" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_speech_floyd-24" variable="b" concept="bring-01" />
        <implicitrole id="GUM_speech_floyd-25" parentvariable="c" parentconcept="contrast-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_speech_floyd-24" variable="p3" concept="person" />
        <mention id="GUM_speech_floyd-24" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_speech_floyd-25" variable="e" concept="enforce-01" />
        <mention id="GUM_speech_floyd-26" variable="e" concept="enforce-01" />
        <mention id="GUM_speech_floyd-36" variable="e" concept="enforce-01" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_speech_floyd-26" variable="h2" concept="hero" />
        <mention id="GUM_speech_floyd-36" variable="h2" concept="hero" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_speech_floyd-28" variable="c" concept="city" />
        <mention id="GUM_speech_floyd-29" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_speech_floyd-30" variable="m" concept="motto" />
        <mention id="GUM_speech_floyd-30" variable="t2" concept="true-03" />
        <mention id="GUM_speech_floyd-32" variable="t" concept="true-03" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_speech_floyd-30" variable="m3" concept="man" />
        <mention id="GUM_speech_floyd-31" variable="t2" concept="they" />
        <mention id="GUM_speech_floyd-32" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_speech_floyd-30" variable="h" concept="have-03" />
        <mention id="GUM_speech_floyd-31" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_speech_floyd-33" variable="p" concept="person" />
        <mention id="GUM_speech_floyd-33" variable="a3" concept="and" />
        <mention id="GUM_speech_floyd-33" variable="p6" concept="person" />
        <mention id="GUM_speech_floyd-33" variable="t3" concept="they" />
        <implicitrole id="GUM_speech_floyd-33" parentvariable="g" parentconcept="go-02" argument="ARG0" />
        <implicitrole id="GUM_speech_floyd-33" parentvariable="k" parentconcept="know-01" argument="ARG0" />
        <mention id="GUM_speech_floyd-34" variable="a2" concept="and" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_speech_floyd-33" variable="h" concept="home" />
        <mention id="GUM_speech_floyd-33" variable="h3" concept="home" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_speech_floyd-37" variable="p3" concept="pass-01" />
        <mention id="GUM_speech_floyd-39" variable="p" concept="pass-01" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_speech_floyd-37" variable="f2" concept="force" />
        <implicitrole id="GUM_speech_floyd-37" parentvariable="a5" parentconcept="act-02" argument="ARG0" />
        <implicitrole id="GUM_speech_floyd-37" parentvariable="a4" parentconcept="accountable-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_speech_floyd-38" variable="a" concept="act-02" />
        <mention id="GUM_speech_floyd-39" variable="d" concept="direction" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_speech_floyd-40" variable="f" concept="family" />
        <mention id="GUM_speech_floyd-41" variable="t" concept="they" />
        <mention id="GUM_speech_floyd-54" variable="f" concept="family" />
        <mention id="GUM_speech_floyd-57" variable="f" concept="family" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_speech_floyd-40" variable="d" concept="day" />
        <mention id="GUM_speech_floyd-41" variable="d" concept="day" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_speech_floyd-40" variable="c2" concept="come-01" />
        <mention id="GUM_speech_floyd-41" variable="c4" concept="come-01" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_speech_floyd-41" variable="a2" concept="ask-01" />
        <mention id="GUM_speech_floyd-42" variable="a" concept="ask-01" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_speech_floyd-41" variable="o" concept="organization" />
        <mention id="GUM_speech_floyd-46" variable="t5" concept="thing" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_speech_floyd-41" variable="n2" concept="name-01" />
        <mention id="GUM_speech_floyd-42" variable="t" concept="thing" />
        <implicitrole id="GUM_speech_floyd-43" parentvariable="h" parentconcept="have-condition-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_speech_floyd-42" variable="p" concept="person" />
        <mention id="GUM_speech_floyd-43" variable="y" concept="you" />
        <implicitrole id="GUM_speech_floyd-43" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="GUM_speech_floyd-56" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_speech_floyd-44" variable="t" concept="think-01" />
        <implicitrole id="GUM_speech_floyd-45" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
        <mention id="GUM_speech_floyd-46" variable="t" concept="think-01" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="GUM_speech_floyd-46" variable="t4" concept="temporal-quantity" />
        <mention id="GUM_speech_floyd-47" variable="t2" concept="temporal-quantity" />
        <mention id="GUM_speech_floyd-49" variable="t2" concept="temporal-quantity" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="GUM_speech_floyd-47" variable="w" concept="wash-01" />
        <mention id="GUM_speech_floyd-48" variable="t2" concept="this" />
        <mention id="GUM_speech_floyd-49" variable="t" concept="this" />
        <mention id="GUM_speech_floyd-50" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="GUM_speech_floyd-52" variable="t" concept="temporal-quantity" />
        <mention id="GUM_speech_floyd-53" variable="t2" concept="that" />
        <mention id="GUM_speech_floyd-54" variable="t" concept="time" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
