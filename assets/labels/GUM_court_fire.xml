<document>
  <sentences docid="GUM_court_fire">
    <amr id="GUM_court_fire-1" order="1" speaker="Amy Sells" />
    <amr id="GUM_court_fire-2" order="2" speaker="Amy Sells" />
    <amr id="GUM_court_fire-3" order="3" speaker="Amy Sells" />
    <amr id="GUM_court_fire-4" order="4" speaker="Amy Sells" />
    <amr id="GUM_court_fire-5" order="5" speaker="Amy Sells" />
    <amr id="GUM_court_fire-6" order="6" speaker="Amy Sells" />
    <amr id="GUM_court_fire-7" order="7" speaker="Amy Sells" />
    <amr id="GUM_court_fire-8" order="8" speaker="Amy Sells" />
    <amr id="GUM_court_fire-9" order="9" speaker="Amy Sells" />
    <amr id="GUM_court_fire-10" order="10" speaker="Amy Sells" />
    <amr id="GUM_court_fire-11" order="11" speaker="Amy Sells" />
    <amr id="GUM_court_fire-12" order="12" speaker="Amy Sells" />
    <amr id="GUM_court_fire-13" order="13" speaker="Amy Sells" />
    <amr id="GUM_court_fire-14" order="14" speaker="Amy Sells" />
    <amr id="GUM_court_fire-15" order="15" speaker="Amy Sells" />
    <amr id="GUM_court_fire-16" order="16" speaker="Amy Sells" />
    <amr id="GUM_court_fire-17" order="17" speaker="Amy Sells" />
    <amr id="GUM_court_fire-18" order="18" speaker="Amy Sells" />
    <amr id="GUM_court_fire-19" order="19" speaker="Amy Sells" />
    <amr id="GUM_court_fire-20" order="20" speaker="Amy Sells" />
    <amr id="GUM_court_fire-21" order="21" speaker="Amy Sells" />
    <amr id="GUM_court_fire-22" order="22" speaker="Amy Sells" />
    <amr id="GUM_court_fire-23" order="23" speaker="Amy Sells" />
    <amr id="GUM_court_fire-24" order="24" speaker="Amy Sells" />
    <amr id="GUM_court_fire-25" order="25" speaker="Amy Sells" />
    <amr id="GUM_court_fire-26" order="26" speaker="Amy Sells" />
    <amr id="GUM_court_fire-27" order="27" speaker="David BGass" />
    <amr id="GUM_court_fire-28" order="28" speaker="David BGass" />
    <amr id="GUM_court_fire-29" order="29" speaker="Amy Sells" />
    <amr id="GUM_court_fire-30" order="30" speaker="David BGass" />
    <amr id="GUM_court_fire-31" order="31" speaker="David BGass" />
    <amr id="GUM_court_fire-32" order="32" speaker="Amy Sells" />
    <amr id="GUM_court_fire-33" order="33" speaker="Amy Sells" />
    <amr id="GUM_court_fire-34" order="34" speaker="Amy Sells" />
    <amr id="GUM_court_fire-35" order="35" speaker="Amy Sells" />
    <amr id="GUM_court_fire-36" order="36" speaker="Amy Sells" />
    <amr id="GUM_court_fire-37" order="37" speaker="Amy Sells" />
    <amr id="GUM_court_fire-38" order="38" speaker="Amy Sells" />
    <amr id="GUM_court_fire-39" order="39" speaker="Amy Sells" />
    <amr id="GUM_court_fire-40" order="40" speaker="Amy Sells" />
    <amr id="GUM_court_fire-41" order="41" speaker="David BGass" />
    <amr id="GUM_court_fire-42" order="42" speaker="Amy Sells" />
    <amr id="GUM_court_fire-43" order="43" speaker="Amy Sells" />
    <amr id="GUM_court_fire-44" order="44" speaker="Amy Sells" />
    <amr id="GUM_court_fire-45" order="45" speaker="Amy Sells" />
    <amr id="GUM_court_fire-46" order="46" speaker="David BGass" />
    <amr id="GUM_court_fire-47" order="47" speaker="David BGass" />
    <amr id="GUM_court_fire-48" order="48" speaker="David BGass" />
    <amr id="GUM_court_fire-49" order="49" speaker="David BGass" />
    <amr id="GUM_court_fire-50" order="50" speaker="Amy Sells" />
    <amr id="GUM_court_fire-51" order="51" speaker="Amy Sells" />
    <amr id="GUM_court_fire-52" order="52" speaker="Amy Sells" />
    <amr id="GUM_court_fire-53" order="53" speaker="Amy Sells" />
    <amr id="GUM_court_fire-54" order="54" speaker="Amy Sells" />
    <amr id="GUM_court_fire-55" order="55" speaker="Brian YFuruya" />
    <amr id="GUM_court_fire-56" order="56" speaker="Brian YFuruya" />
    <amr id="GUM_court_fire-57" order="57" speaker="Brian YFuruya" />
    <amr id="GUM_court_fire-58" order="58" speaker="Brian YFuruya" />
    <amr id="GUM_court_fire-59" order="59" speaker="Brian YFuruya" />
    <amr id="GUM_court_fire-60" order="60" speaker="Brian YFuruya" />
    <amr id="GUM_court_fire-61" order="61" speaker="Amy Sells" />
    <amr id="GUM_court_fire-62" order="62" speaker="Brian YFuruya" />
    <amr id="GUM_court_fire-63" order="63" speaker="Brian YFuruya" />
    <amr id="GUM_court_fire-64" order="64" speaker="Brian YFuruya" />
    <amr id="GUM_court_fire-65" order="65" speaker="Brian YFuruya" />
    <amr id="GUM_court_fire-66" order="66" speaker="Brian YFuruya" />
    <amr id="GUM_court_fire-67" order="67" speaker="Brian YFuruya" />
    <amr id="GUM_court_fire-68" order="68" speaker="Brian YFuruya" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_court_fire-1" variable="y" concept="you" />
        <mention id="GUM_court_fire-12" variable="y" concept="you" />
        <mention id="GUM_court_fire-17" variable="y" concept="you" />
        <mention id="GUM_court_fire-25" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_court_fire-2" variable="i" concept="i" />
        <mention id="GUM_court_fire-3" variable="i" concept="i" />
        <mention id="GUM_court_fire-4" variable="i" concept="i" />
        <mention id="GUM_court_fire-8" variable="i" concept="i" />
        <mention id="GUM_court_fire-9" variable="i" concept="i" />
        <implicitrole id="GUM_court_fire-9" parentvariable="r3" parentconcept="rebut-01" argument="ARG0" />
        <mention id="GUM_court_fire-10" variable="i" concept="i" />
        <mention id="GUM_court_fire-11" variable="i" concept="i" />
        <mention id="GUM_court_fire-27" variable="y" concept="you" />
        <mention id="GUM_court_fire-28" variable="y" concept="you" />
        <mention id="GUM_court_fire-29" variable="i" concept="i" />
        <mention id="GUM_court_fire-30" variable="y" concept="you" />
        <mention id="GUM_court_fire-31" variable="y" concept="you" />
        <mention id="GUM_court_fire-45" variable="i" concept="i" />
        <mention id="GUM_court_fire-55" variable="y" concept="you" />
        <mention id="GUM_court_fire-58" variable="y" concept="you" />
        <mention id="GUM_court_fire-60" variable="y" concept="you" />
        <mention id="GUM_court_fire-62" variable="y" concept="you" />
        <mention id="GUM_court_fire-63" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_court_fire-4" variable="a" concept="and" />
        <mention id="GUM_court_fire-55" variable="p" concept="person" />
        <mention id="GUM_court_fire-60" variable="p" concept="person" />
        <mention id="GUM_court_fire-62" variable="p" concept="person" />
        <mention id="GUM_court_fire-63" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_court_fire-5" variable="t" concept="this" />
        <implicitrole id="GUM_court_fire-12" parentvariable="t" parentconcept="try-02" argument="ARG1" />
        <mention id="GUM_court_fire-47" variable="c2" concept="case-03" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_court_fire-10" variable="i2" concept="issue-02" />
        <mention id="GUM_court_fire-10" variable="i3" concept="issue-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_court_fire-10" variable="p" concept="photo" />
        <mention id="GUM_court_fire-38" variable="p4" concept="photo" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_court_fire-10" variable="w" concept="we" />
        <mention id="GUM_court_fire-24" variable="w" concept="we" />
        <mention id="GUM_court_fire-38" variable="w" concept="we" />
        <mention id="GUM_court_fire-39" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_court_fire-11" variable="c" concept="cause-01" />
        <mention id="GUM_court_fire-17" variable="c" concept="cause-01" />
        <mention id="GUM_court_fire-25" variable="c2" concept="cause-01" />
        <mention id="GUM_court_fire-26" variable="c" concept="cause-01" />
        <implicitrole id="GUM_court_fire-26" parentvariable="d" parentconcept="define-01" argument="ARG1" />
        <mention id="GUM_court_fire-29" variable="c" concept="cause" />
        <mention id="GUM_court_fire-43" variable="c" concept="cause-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_court_fire-12" variable="f" concept="fire" />
        <mention id="GUM_court_fire-13" variable="f" concept="fire" />
        <mention id="GUM_court_fire-15" variable="f3" concept="fire" />
        <mention id="GUM_court_fire-16" variable="f" concept="fire" />
        <mention id="GUM_court_fire-19" variable="f" concept="fire" />
        <mention id="GUM_court_fire-20" variable="f2" concept="fire" />
        <implicitrole id="GUM_court_fire-22" parentvariable="e" parentconcept="escape-01" argument="ARG1" />
        <mention id="GUM_court_fire-24" variable="f3" concept="fire" />
        <mention id="GUM_court_fire-25" variable="f2" concept="fire" />
        <mention id="GUM_court_fire-27" variable="f" concept="fire" />
        <mention id="GUM_court_fire-27" variable="i2" concept="it" />
        <mention id="GUM_court_fire-29" variable="f" concept="fire" />
        <mention id="GUM_court_fire-33" variable="f" concept="fire" />
        <mention id="GUM_court_fire-34" variable="f" concept="fire" />
        <mention id="GUM_court_fire-37" variable="f2" concept="fire" />
        <mention id="GUM_court_fire-39" variable="f2" concept="fire" />
        <implicitrole id="GUM_court_fire-40" parentvariable="e" parentconcept="escape-01" argument="ARG1" />
        <mention id="GUM_court_fire-43" variable="f2" concept="fire" />
        <mention id="GUM_court_fire-44" variable="f2" concept="fire" />
        <mention id="GUM_court_fire-54" variable="f2" concept="fire" />
        <mention id="GUM_court_fire-58" variable="f2" concept="fire" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_court_fire-12" variable="o" concept="originate-01" />
        <mention id="GUM_court_fire-15" variable="c" concept="cause-01" />
        <mention id="GUM_court_fire-27" variable="o" concept="originate-01" />
        <mention id="GUM_court_fire-27" variable="c4" concept="cause" />
        <mention id="GUM_court_fire-29" variable="o" concept="originate-01" />
        <mention id="GUM_court_fire-33" variable="o" concept="originate-01" />
        <mention id="GUM_court_fire-44" variable="o" concept="originate-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_court_fire-13" variable="q" concept="quadrant" />
        <mention id="GUM_court_fire-14" variable="q" concept="quadrant" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_court_fire-13" variable="r" concept="room" />
        <mention id="GUM_court_fire-38" variable="r2" concept="room" />
        <mention id="GUM_court_fire-38" variable="r3" concept="room" />
        <mention id="GUM_court_fire-54" variable="r2" concept="room" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_court_fire-14" variable="p" concept="person" />
        <mention id="GUM_court_fire-16" variable="p" concept="person" />
        <mention id="GUM_court_fire-18" variable="p" concept="person" />
        <mention id="GUM_court_fire-19" variable="s2" concept="she" />
        <mention id="GUM_court_fire-20" variable="s" concept="she" />
        <mention id="GUM_court_fire-21" variable="s" concept="she" />
        <mention id="GUM_court_fire-22" variable="s" concept="she" />
        <mention id="GUM_court_fire-23" variable="s" concept="she" />
        <mention id="GUM_court_fire-24" variable="p" concept="person" />
        <mention id="GUM_court_fire-25" variable="p" concept="person" />
        <mention id="GUM_court_fire-27" variable="s3" concept="she" />
        <mention id="GUM_court_fire-27" variable="s5" concept="she" />
        <implicitrole id="GUM_court_fire-27" parentvariable="d2" parentconcept="decide-01" argument="ARG0" />
        <mention id="GUM_court_fire-29" variable="s" concept="she" />
        <mention id="GUM_court_fire-34" variable="p" concept="person" />
        <mention id="GUM_court_fire-37" variable="s2" concept="she" />
        <mention id="GUM_court_fire-38" variable="p3" concept="person" />
        <mention id="GUM_court_fire-39" variable="s2" concept="she" />
        <mention id="GUM_court_fire-40" variable="s" concept="she" />
        <mention id="GUM_court_fire-43" variable="s2" concept="she" />
        <implicitrole id="GUM_court_fire-48" parentvariable="e" parentconcept="exit-01" argument="ARG0" />
        <implicitrole id="GUM_court_fire-48" parentvariable="i" parentconcept="inhale-01" argument="ARG0" />
        <mention id="GUM_court_fire-52" variable="s2" concept="she" />
        <mention id="GUM_court_fire-54" variable="s2" concept="she" />
        <mention id="GUM_court_fire-58" variable="s3" concept="she" />
        <mention id="GUM_court_fire-59" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_court_fire-14" variable="c" concept="chair" />
        <mention id="GUM_court_fire-21" variable="c" concept="chair" />
        <mention id="GUM_court_fire-37" variable="c" concept="chair" />
        <mention id="GUM_court_fire-39" variable="c2" concept="chair" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_court_fire-14" variable="c2" concept="center" />
        <mention id="GUM_court_fire-27" variable="s7" concept="system" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_court_fire-14" variable="b" concept="be-located-at-91" />
        <mention id="GUM_court_fire-15" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_court_fire-15" variable="f" concept="fire" />
        <mention id="GUM_court_fire-33" variable="f2" concept="fire" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_court_fire-15" variable="c2" concept="cigarette" />
        <mention id="GUM_court_fire-16" variable="c2" concept="cigarette" />
        <mention id="GUM_court_fire-19" variable="c" concept="cigarette" />
        <mention id="GUM_court_fire-34" variable="c3" concept="cigarette" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_court_fire-16" variable="d" concept="defense" />
        <mention id="GUM_court_fire-17" variable="p" concept="person" />
        <mention id="GUM_court_fire-24" variable="d" concept="defense" />
        <mention id="GUM_court_fire-33" variable="t" concept="they" />
        <mention id="GUM_court_fire-37" variable="t" concept="they" />
        <mention id="GUM_court_fire-40" variable="d3" concept="defendant" />
        <mention id="GUM_court_fire-43" variable="t2" concept="they" />
        <mention id="GUM_court_fire-44" variable="t2" concept="they" />
        <mention id="GUM_court_fire-52" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_court_fire-16" variable="d2" concept="die-01" />
        <mention id="GUM_court_fire-18" variable="d" concept="die-01" />
        <mention id="GUM_court_fire-34" variable="d" concept="die-01" />
        <mention id="GUM_court_fire-48" variable="d2" concept="die-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_court_fire-16" variable="s2" concept="start-01" />
        <mention id="GUM_court_fire-19" variable="s" concept="set-02" />
        <mention id="GUM_court_fire-34" variable="s" concept="start-01" />
        <mention id="GUM_court_fire-36" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_court_fire-17" variable="s" concept="slide" />
        <mention id="GUM_court_fire-17" variable="s4" concept="slide" />
        <mention id="GUM_court_fire-18" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_court_fire-17" variable="t2" concept="theory" />
        <mention id="GUM_court_fire-24" variable="c2" concept="cause" />
        <mention id="GUM_court_fire-26" variable="t2" concept="theory" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_court_fire-19" variable="h" concept="house" />
        <implicitrole id="GUM_court_fire-48" parentvariable="e" parentconcept="exit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_court_fire-20" variable="d" concept="decide-01" />
        <mention id="GUM_court_fire-27" variable="d2" concept="decide-01" />
        <mention id="GUM_court_fire-54" variable="d" concept="decide-01" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_court_fire-20" variable="f" concept="fight-01" />
        <mention id="GUM_court_fire-24" variable="f2" concept="fight-01" />
        <mention id="GUM_court_fire-25" variable="f" concept="fight-01" />
        <mention id="GUM_court_fire-27" variable="f2" concept="fight-01" />
        <mention id="GUM_court_fire-37" variable="f" concept="fight-01" />
        <mention id="GUM_court_fire-43" variable="f" concept="fight-01" />
        <mention id="GUM_court_fire-54" variable="f" concept="fight-01" />
        <mention id="GUM_court_fire-58" variable="f" concept="fight-01" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_court_fire-24" variable="s2" concept="stay-01" />
        <implicitrole id="GUM_court_fire-24" parentvariable="f" parentconcept="focus-01" argument="ARG2" />
        <mention id="GUM_court_fire-25" variable="t" concept="theory" />
        <mention id="GUM_court_fire-25" variable="s2" concept="stay-01" />
        <mention id="GUM_court_fire-27" variable="s2" concept="stay-01" />
        <mention id="GUM_court_fire-37" variable="s" concept="stay-01" />
        <mention id="GUM_court_fire-43" variable="s" concept="stay-01" />
        <mention id="GUM_court_fire-54" variable="s3" concept="stay-01" />
        <mention id="GUM_court_fire-58" variable="s2" concept="stay-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_court_fire-24" variable="i" concept="ignore-01" />
        <implicitrole id="GUM_court_fire-24" parentvariable="i4" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_court_fire-24" variable="s" concept="say-01" />
        <implicitrole id="GUM_court_fire-25" parentvariable="c" parentconcept="contrast-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_court_fire-25" variable="d" concept="define-01" />
        <mention id="GUM_court_fire-26" variable="d" concept="define-01" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_court_fire-25" variable="j" concept="jury" />
        <mention id="GUM_court_fire-63" variable="j2" concept="jury" />
        <implicitrole id="GUM_court_fire-63" parentvariable="f2" parentconcept="find-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_court_fire-25" variable="i2" concept="instruct-01" />
        <mention id="GUM_court_fire-62" variable="i" concept="instruct-01" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_court_fire-27" variable="c2" concept="crux" />
        <mention id="GUM_court_fire-28" variable="t" concept="that" />
        <mention id="GUM_court_fire-29" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_court_fire-29" variable="a" concept="and" />
        <implicitrole id="GUM_court_fire-29" parentvariable="r" parentconcept="relevant-01" argument="ARG1" />
        <mention id="GUM_court_fire-30" variable="t" concept="that" />
        <mention id="GUM_court_fire-31" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_court_fire-29" variable="p4" concept="piece" />
        <mention id="GUM_court_fire-37" variable="p" concept="piece" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_court_fire-31" variable="i" concept="i" />
        <mention id="GUM_court_fire-63" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_court_fire-38" variable="c4" concept="couch" />
        <mention id="GUM_court_fire-40" variable="c2" concept="couch" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_court_fire-38" variable="c5" concept="chair" />
        <mention id="GUM_court_fire-40" variable="c3" concept="chair" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_court_fire-38" variable="s4" concept="side" />
        <mention id="GUM_court_fire-40" variable="s4" concept="side" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_court_fire-38" variable="b4" concept="both" />
        <mention id="GUM_court_fire-44" variable="p" concept="piece" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_court_fire-40" variable="d4" concept="door" />
        <mention id="GUM_court_fire-53" variable="c" concept="carport" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_court_fire-40" variable="d5" concept="door" />
        <mention id="GUM_court_fire-53" variable="d" concept="door" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_court_fire-41" variable="c" concept="contrast-01" />
        <mention id="GUM_court_fire-42" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_court_fire-41" variable="d" concept="door" />
        <mention id="GUM_court_fire-47" variable="e" concept="egress" />
        <mention id="GUM_court_fire-57" variable="d2" concept="door" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_court_fire-41" variable="l" concept="lock" />
        <mention id="GUM_court_fire-47" variable="l" concept="lock" />
        <mention id="GUM_court_fire-66" variable="d" concept="deadbolt" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_court_fire-44" variable="d" concept="defend-01" />
        <mention id="GUM_court_fire-52" variable="d" concept="defend-01" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="GUM_court_fire-47" variable="t" concept="theory" />
        <mention id="GUM_court_fire-49" variable="t" concept="theory" />
        <mention id="GUM_court_fire-49" variable="t2" concept="that" />
        <mention id="GUM_court_fire-51" variable="t" concept="theory" />
        <mention id="GUM_court_fire-51" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="GUM_court_fire-47" variable="p" concept="put-01" />
        <implicitrole id="GUM_court_fire-48" parentvariable="d" parentconcept="delay-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="GUM_court_fire-48" variable="d" concept="delay-01" />
        <implicitrole id="GUM_court_fire-48" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="GUM_court_fire-52" variable="r2" concept="route" />
        <mention id="GUM_court_fire-53" variable="r" concept="route" />
        <mention id="GUM_court_fire-53" variable="o" concept="or" />
        <mention id="GUM_court_fire-54" variable="r" concept="route" />
        <mention id="GUM_court_fire-59" variable="r" concept="route" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="GUM_court_fire-55" variable="i" concept="i" />
        <mention id="GUM_court_fire-63" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="GUM_court_fire-55" variable="a" concept="activate-01" />
        <mention id="GUM_court_fire-60" variable="t" concept="theory" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="GUM_court_fire-55" variable="a2" concept="alarm" />
        <mention id="GUM_court_fire-56" variable="t2" concept="they" />
        <mention id="GUM_court_fire-65" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="GUM_court_fire-59" variable="a" concept="and" />
        <mention id="GUM_court_fire-60" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-54">
        <mention id="GUM_court_fire-62" variable="g" concept="get-01" />
        <mention id="GUM_court_fire-63" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-55">
        <mention id="GUM_court_fire-63" variable="s2" concept="statute" />
        <mention id="GUM_court_fire-64" variable="s" concept="statute" />
      </identchain>
      <identchain relationid="rel-56">
        <mention id="GUM_court_fire-63" variable="n2" concept="negligent" />
        <mention id="GUM_court_fire-67" variable="n" concept="negligence" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
