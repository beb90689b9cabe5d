<document>
  <sentences docid="GUM_interview_dungeon">
    <amr id="GUM_interview_dungeon-1" order="1" />
    <amr id="GUM_interview_dungeon-2" order="2" />
    <amr id="GUM_interview_dungeon-3" order="3" />
    <amr id="GUM_interview_dungeon-4" order="4" />
    <amr id="GUM_interview_dungeon-5" order="5" />
    <amr id="GUM_interview_dungeon-6" order="6" speaker="Bill" />
    <amr id="GUM_interview_dungeon-7" order="7" speaker="Bill" />
    <amr id="GUM_interview_dungeon-8" order="8" speaker="Bill" />
    <amr id="GUM_interview_dungeon-9" order="9" speaker="Bill" />
    <amr id="GUM_interview_dungeon-10" order="10" speaker="Rebecca" />
    <amr id="GUM_interview_dungeon-11" order="11" speaker="Bill" />
    <amr id="GUM_interview_dungeon-12" order="12" speaker="Rebecca" />
    <amr id="GUM_interview_dungeon-13" order="13" speaker="Bill" />
    <amr id="GUM_interview_dungeon-14" order="14" speaker="Bill" />
    <amr id="GUM_interview_dungeon-15" order="15" speaker="Bill" />
    <amr id="GUM_interview_dungeon-16" order="16" speaker="Bill" />
    <amr id="GUM_interview_dungeon-17" order="17" speaker="Rebecca" />
    <amr id="GUM_interview_dungeon-18" order="18" speaker="Bill" />
    <amr id="GUM_interview_dungeon-19" order="19" speaker="Rebecca" />
    <amr id="GUM_interview_dungeon-20" order="20" speaker="Rebecca" />
    <amr id="GUM_interview_dungeon-21" order="21" speaker="Rebecca" />
    <amr id="GUM_interview_dungeon-22" order="22" speaker="Rebecca" />
    <amr id="GUM_interview_dungeon-23" order="23" speaker="Rebecca" />
    <amr id="GUM_interview_dungeon-24" order="24" speaker="Bill" />
    <amr id="GUM_interview_dungeon-25" order="25" speaker="David Shankbone" />
    <amr id="GUM_interview_dungeon-26" order="26" speaker="Bill" />
    <amr id="GUM_interview_dungeon-27" order="27" speaker="David Shankbone" />
    <amr id="GUM_interview_dungeon-28" order="28" speaker="Bill" />
    <amr id="GUM_interview_dungeon-29" order="29" speaker="Bill" />
    <amr id="GUM_interview_dungeon-30" order="30" speaker="Bill" />
    <amr id="GUM_interview_dungeon-31" order="31" speaker="Bill" />
    <amr id="GUM_interview_dungeon-32" order="32" speaker="David Shankbone" />
    <amr id="GUM_interview_dungeon-33" order="33" speaker="Bill" />
    <amr id="GUM_interview_dungeon-34" order="34" speaker="David Shankbone" />
    <amr id="GUM_interview_dungeon-35" order="35" speaker="Bill" />
    <amr id="GUM_interview_dungeon-36" order="36" speaker="Bill" />
    <amr id="GUM_interview_dungeon-37" order="37" speaker="Rebecca" />
    <amr id="GUM_interview_dungeon-38" order="38" speaker="Bill" />
    <amr id="GUM_interview_dungeon-39" order="39" speaker="Bill" />
    <amr id="GUM_interview_dungeon-40" order="40" speaker="Rebecca" />
    <amr id="GUM_interview_dungeon-41" order="41" speaker="Bill" />
    <amr id="GUM_interview_dungeon-42" order="42" speaker="Bill" />
    <amr id="GUM_interview_dungeon-43" order="43" />
    <amr id="GUM_interview_dungeon-44" order="44" />
    <amr id="GUM_interview_dungeon-45" order="45" speaker="Bill" />
    <amr id="GUM_interview_dungeon-46" order="46" speaker="Bill" />
    <amr id="GUM_interview_dungeon-47" order="47" speaker="Rebecca" />
    <amr id="GUM_interview_dungeon-48" order="48" speaker="Bill" />
    <amr id="GUM_interview_dungeon-49" order="49" speaker="Rebecca" />
    <amr id="GUM_interview_dungeon-50" order="50" speaker="Rebecca" />
    <amr id="GUM_interview_dungeon-51" order="51" speaker="Bill" />
    <amr id="GUM_interview_dungeon-52" order="52" speaker="Bill" />
    <amr id="GUM_interview_dungeon-53" order="53" speaker="David Shankbone" />
    <amr id="GUM_interview_dungeon-54" order="54" speaker="Bill" />
    <amr id="GUM_interview_dungeon-55" order="55" speaker="Bill" />
    <amr id="GUM_interview_dungeon-56" order="56" speaker="David Shankbone" />
    <amr id="GUM_interview_dungeon-57" order="57" speaker="David Shankbone" />
    <amr id="GUM_interview_dungeon-58" order="58" speaker="Bill" />
    <amr id="GUM_interview_dungeon-59" order="59" speaker="Rebecca" />
    <amr id="GUM_interview_dungeon-60" order="60" speaker="Rebecca" />
    <amr id="GUM_interview_dungeon-61" order="61" speaker="Rebecca" />
    <amr id="GUM_interview_dungeon-62" order="62" speaker="Bill" />
    <amr id="GUM_interview_dungeon-63" order="63" speaker="Rebecca" />
    <amr id="GUM_interview_dungeon-64" order="64" speaker="Bill" />
    <amr id="GUM_interview_dungeon-65" order="65" speaker="Rebecca" />
    <amr id="GUM_interview_dungeon-66" order="66" speaker="Bill" />
    <amr id="GUM_interview_dungeon-67" order="67" speaker="David Shankbone" />
    <amr id="GUM_interview_dungeon-68" order="68" speaker="Rebecca" />
    <amr id="GUM_interview_dungeon-69" order="69" speaker="Bill" />
    <amr id="GUM_interview_dungeon-70" order="70" speaker="Rebecca" />
    <amr id="GUM_interview_dungeon-71" order="71" speaker="Rebecca" />
    <amr id="GUM_interview_dungeon-72" order="72" speaker="David Shankbone" />
    <amr id="GUM_interview_dungeon-73" order="73" speaker="David Shankbone" />
    <amr id="GUM_interview_dungeon-74" order="74" speaker="David Shankbone" />
    <amr id="GUM_interview_dungeon-75" order="75" speaker="Rebecca" />
    <amr id="GUM_interview_dungeon-76" order="76" speaker="David Shankbone" />
    <amr id="GUM_interview_dungeon-77" order="77" speaker="Bill" />
    <amr id="GUM_interview_dungeon-78" order="78" speaker="David Shankbone" />
    <amr id="GUM_interview_dungeon-79" order="79" speaker="Bill" />
    <amr id="GUM_interview_dungeon-80" order="80" speaker="Bill" />
    <amr id="GUM_interview_dungeon-81" order="81" speaker="David Shankbone" />
    <amr id="GUM_interview_dungeon-82" order="82" speaker="Bill" />
    <amr id="GUM_interview_dungeon-83" order="83" speaker="Bill" />
    <amr id="GUM_interview_dungeon-84" order="84" speaker="David Shankbone" />
    <amr id="GUM_interview_dungeon-85" order="85" speaker="Bill" />
    <amr id="GUM_interview_dungeon-86" order="86" speaker="Rebecca" />
    <amr id="GUM_interview_dungeon-87" order="87" speaker="Rebecca" />
    <amr id="GUM_interview_dungeon-88" order="88" speaker="David Shankbone" />
    <amr id="GUM_interview_dungeon-89" order="89" speaker="David Shankbone" />
    <amr id="GUM_interview_dungeon-90" order="90" speaker="Bill" />
    <amr id="GUM_interview_dungeon-91" order="91" speaker="Bill" />
    <amr id="GUM_interview_dungeon-92" order="92" speaker="David Shankbone" />
    <amr id="GUM_interview_dungeon-93" order="93" speaker="Bill" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_interview_dungeon-1" variable="p" concept="person" />
        <implicitrole id="GUM_interview_dungeon-3" parentvariable="o" parentconcept="operate-01" argument="ARG0" />
        <mention id="GUM_interview_dungeon-15" variable="w" concept="we" />
        <mention id="GUM_interview_dungeon-16" variable="w" concept="we" />
        <mention id="GUM_interview_dungeon-17" variable="w" concept="we" />
        <mention id="GUM_interview_dungeon-27" variable="y" concept="you" />
        <mention id="GUM_interview_dungeon-28" variable="w" concept="we" />
        <implicitrole id="GUM_interview_dungeon-31" parentvariable="r2" parentconcept="run-01" argument="ARG0" />
        <mention id="GUM_interview_dungeon-32" variable="y" concept="you" />
        <mention id="GUM_interview_dungeon-33" variable="w2" concept="we" />
        <mention id="GUM_interview_dungeon-39" variable="w" concept="we" />
        <mention id="GUM_interview_dungeon-41" variable="w" concept="we" />
        <mention id="GUM_interview_dungeon-42" variable="w" concept="we" />
        <implicitrole id="GUM_interview_dungeon-43" parentvariable="h" parentconcept="hire-01" argument="ARG0" />
        <mention id="GUM_interview_dungeon-45" variable="w" concept="we" />
        <mention id="GUM_interview_dungeon-55" variable="w" concept="we" />
        <mention id="GUM_interview_dungeon-62" variable="a2" concept="and" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_interview_dungeon-1" variable="b" concept="bdsm" />
        <mention id="GUM_interview_dungeon-7" variable="t" concept="this" />
        <mention id="GUM_interview_dungeon-8" variable="i" concept="it" />
        <mention id="GUM_interview_dungeon-13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_interview_dungeon-1" variable="b2" concept="business" />
        <mention id="GUM_interview_dungeon-6" variable="i" concept="industry" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_interview_dungeon-1" variable="d" concept="dungeon" />
        <mention id="GUM_interview_dungeon-3" variable="b" concept="business" />
        <implicitrole id="GUM_interview_dungeon-4" parentvariable="c" parentconcept="cost-01" argument="ARG1" />
        <mention id="GUM_interview_dungeon-14" variable="h" concept="here" />
        <mention id="GUM_interview_dungeon-31" variable="b" concept="business" />
        <implicitrole id="GUM_interview_dungeon-32" parentvariable="a" parentconcept="advertise-01" argument="ARG1" />
        <mention id="GUM_interview_dungeon-93" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="GUM_interview_dungeon-1" parentvariable="i" parentconcept="interview-01" argument="ARG0" />
        <mention id="GUM_interview_dungeon-7" variable="y" concept="you" />
        <mention id="GUM_interview_dungeon-15" variable="y" concept="you" />
        <mention id="GUM_interview_dungeon-45" variable="y" concept="you" />
        <mention id="GUM_interview_dungeon-63" variable="y" concept="you" />
        <mention id="GUM_interview_dungeon-65" variable="y" concept="you" />
        <mention id="GUM_interview_dungeon-67" variable="i" concept="i" />
        <mention id="GUM_interview_dungeon-68" variable="y" concept="you" />
        <mention id="GUM_interview_dungeon-70" variable="y" concept="you" />
        <mention id="GUM_interview_dungeon-71" variable="y" concept="you" />
        <mention id="GUM_interview_dungeon-73" variable="i" concept="i" />
        <mention id="GUM_interview_dungeon-88" variable="i" concept="i" />
        <mention id="GUM_interview_dungeon-90" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_interview_dungeon-7" variable="i" concept="internet" />
        <mention id="GUM_interview_dungeon-33" variable="w" concept="web" />
        <mention id="GUM_interview_dungeon-42" variable="i" concept="internet" />
        <mention id="GUM_interview_dungeon-42" variable="i2" concept="internet" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_interview_dungeon-8" variable="a" concept="and" />
        <mention id="GUM_interview_dungeon-13" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_interview_dungeon-12" variable="i" concept="i" />
        <mention id="GUM_interview_dungeon-17" variable="i" concept="i" />
        <mention id="GUM_interview_dungeon-17" variable="i3" concept="i" />
        <mention id="GUM_interview_dungeon-20" variable="i" concept="i" />
        <mention id="GUM_interview_dungeon-22" variable="i" concept="i" />
        <mention id="GUM_interview_dungeon-31" variable="p" concept="person" />
        <mention id="GUM_interview_dungeon-47" variable="i" concept="i" />
        <mention id="GUM_interview_dungeon-50" variable="i" concept="i" />
        <mention id="GUM_interview_dungeon-60" variable="i" concept="i" />
        <implicitrole id="GUM_interview_dungeon-61" parentvariable="p" parentconcept="pain-01" argument="ARG1" />
        <mention id="GUM_interview_dungeon-62" variable="p3" concept="person" />
        <mention id="GUM_interview_dungeon-63" variable="i" concept="i" />
        <mention id="GUM_interview_dungeon-65" variable="i" concept="i" />
        <mention id="GUM_interview_dungeon-68" variable="i" concept="i" />
        <mention id="GUM_interview_dungeon-86" variable="y" concept="you" />
        <mention id="GUM_interview_dungeon-87" variable="i" concept="i" />
        <mention id="GUM_interview_dungeon-90" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_interview_dungeon-15" variable="p" concept="person" />
        <mention id="GUM_interview_dungeon-16" variable="p" concept="person" />
        <mention id="GUM_interview_dungeon-45" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_interview_dungeon-17" variable="a" concept="ad" />
        <mention id="GUM_interview_dungeon-17" variable="i4" concept="it" />
        <implicitrole id="GUM_interview_dungeon-17" parentvariable="s2" parentconcept="say-01" argument="ARG0" />
        <mention id="GUM_interview_dungeon-20" variable="a2" concept="advertise-01" />
        <mention id="GUM_interview_dungeon-22" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_interview_dungeon-17" variable="a2" concept="ad" />
        <mention id="GUM_interview_dungeon-36" variable="i" concept="it" />
        <mention id="GUM_interview_dungeon-36" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_interview_dungeon-17" variable="g" concept="girl" />
        <mention id="GUM_interview_dungeon-20" variable="g2" concept="girl" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_interview_dungeon-17" variable="a4" concept="and" />
        <mention id="GUM_interview_dungeon-20" variable="t4" concept="this" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_interview_dungeon-18" variable="t" concept="think-01" />
        <mention id="GUM_interview_dungeon-19" variable="t" concept="think-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_interview_dungeon-20" variable="g" concept="girl" />
        <mention id="GUM_interview_dungeon-21" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_interview_dungeon-22" variable="c" concept="call-02" />
        <implicitrole id="GUM_interview_dungeon-23" parentvariable="r" parentconcept="remember-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_interview_dungeon-23" variable="y" concept="you" />
        <mention id="GUM_interview_dungeon-24" variable="i" concept="i" />
        <mention id="GUM_interview_dungeon-31" variable="i" concept="i" />
        <mention id="GUM_interview_dungeon-46" variable="i" concept="i" />
        <mention id="GUM_interview_dungeon-47" variable="p" concept="person" />
        <mention id="GUM_interview_dungeon-49" variable="h" concept="he" />
        <mention id="GUM_interview_dungeon-50" variable="y" concept="you" />
        <implicitrole id="GUM_interview_dungeon-50" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="GUM_interview_dungeon-51" variable="i" concept="i" />
        <mention id="GUM_interview_dungeon-52" variable="i" concept="i" />
        <mention id="GUM_interview_dungeon-54" variable="i" concept="i" />
        <mention id="GUM_interview_dungeon-56" variable="y" concept="you" />
        <implicitrole id="GUM_interview_dungeon-57" parentvariable="t" parentconcept="talk-01" argument="ARG0" />
        <mention id="GUM_interview_dungeon-58" variable="i" concept="i" />
        <mention id="GUM_interview_dungeon-59" variable="h" concept="he" />
        <mention id="GUM_interview_dungeon-60" variable="h2" concept="he" />
        <mention id="GUM_interview_dungeon-62" variable="i" concept="i" />
        <mention id="GUM_interview_dungeon-62" variable="i3" concept="i" />
        <mention id="GUM_interview_dungeon-66" variable="i" concept="i" />
        <mention id="GUM_interview_dungeon-67" variable="y" concept="you" />
        <mention id="GUM_interview_dungeon-71" variable="h" concept="he" />
        <mention id="GUM_interview_dungeon-72" variable="y" concept="you" />
        <mention id="GUM_interview_dungeon-73" variable="y" concept="you" />
        <mention id="GUM_interview_dungeon-74" variable="y" concept="you" />
        <mention id="GUM_interview_dungeon-76" variable="y" concept="you" />
        <mention id="GUM_interview_dungeon-79" variable="i" concept="i" />
        <mention id="GUM_interview_dungeon-80" variable="i" concept="i" />
        <mention id="GUM_interview_dungeon-81" variable="y" concept="you" />
        <mention id="GUM_interview_dungeon-82" variable="i" concept="i" />
        <mention id="GUM_interview_dungeon-90" variable="i" concept="i" />
        <mention id="GUM_interview_dungeon-92" variable="y" concept="you" />
        <mention id="GUM_interview_dungeon-93" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_interview_dungeon-23" variable="r" concept="remember-01" />
        <mention id="GUM_interview_dungeon-24" variable="d" concept="do-02" />
        <mention id="GUM_interview_dungeon-24" variable="d2" concept="do-02" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_interview_dungeon-25" variable="c" concept="cost-01" />
        <mention id="GUM_interview_dungeon-26" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_interview_dungeon-28" variable="a" concept="and" />
        <mention id="GUM_interview_dungeon-28" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_interview_dungeon-29" variable="a" concept="and" />
        <mention id="GUM_interview_dungeon-30" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_interview_dungeon-29" variable="b" concept="bookkeeping" />
        <implicitrole id="GUM_interview_dungeon-29" parentvariable="r" parentconcept="resemble-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_interview_dungeon-31" variable="r2" concept="run-01" />
        <implicitrole id="GUM_interview_dungeon-31" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_interview_dungeon-31" variable="g" concept="gal" />
        <mention id="GUM_interview_dungeon-43" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_interview_dungeon-31" variable="c" concept="customer" />
        <mention id="GUM_interview_dungeon-54" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_interview_dungeon-33" variable="n" concept="newspaper" />
        <implicitrole id="GUM_interview_dungeon-33" parentvariable="r" parentconcept="resemble-01" argument="ARG2" />
        <mention id="GUM_interview_dungeon-39" variable="n" concept="newspaper" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_interview_dungeon-34" variable="p" concept="paper" />
        <mention id="GUM_interview_dungeon-35" variable="p" concept="paper" />
        <mention id="GUM_interview_dungeon-38" variable="p" concept="paper" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_interview_dungeon-34" variable="b2" concept="back" />
        <mention id="GUM_interview_dungeon-35" variable="b3" concept="back" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_interview_dungeon-36" variable="m2" concept="magazine" />
        <mention id="GUM_interview_dungeon-36" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_interview_dungeon-36" variable="p" concept="policy-01" />
        <implicitrole id="GUM_interview_dungeon-37" parentvariable="d" parentconcept="depend-01" argument="ARG0" />
        <mention id="GUM_interview_dungeon-39" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_interview_dungeon-39" variable="s" concept="stop-01" />
        <implicitrole id="GUM_interview_dungeon-40" parentvariable="c" parentconcept="complete-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_interview_dungeon-44" variable="m" concept="mistress" />
        <mention id="GUM_interview_dungeon-83" variable="g2" concept="girl" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_interview_dungeon-44" variable="t" concept="thing" />
        <mention id="GUM_interview_dungeon-69" variable="q" concept="question-01" />
        <mention id="GUM_interview_dungeon-77" variable="q2" concept="question-01" />
        <mention id="GUM_interview_dungeon-81" variable="t" concept="thing" />
        <mention id="GUM_interview_dungeon-82" variable="t" concept="they" />
        <mention id="GUM_interview_dungeon-84" variable="t" concept="thing" />
        <mention id="GUM_interview_dungeon-85" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_interview_dungeon-47" variable="g" concept="girl" />
        <mention id="GUM_interview_dungeon-48" variable="g" concept="girl" />
        <mention id="GUM_interview_dungeon-49" variable="t" concept="they" />
        <mention id="GUM_interview_dungeon-51" variable="t" concept="they" />
        <mention id="GUM_interview_dungeon-56" variable="t3" concept="they" />
        <mention id="GUM_interview_dungeon-57" variable="t2" concept="they" />
        <mention id="GUM_interview_dungeon-60" variable="g" concept="girl" />
        <mention id="GUM_interview_dungeon-61" variable="t" concept="they" />
        <mention id="GUM_interview_dungeon-62" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_interview_dungeon-49" variable="h2" concept="hire-01" />
        <mention id="GUM_interview_dungeon-51" variable="h" concept="hire-01" />
        <mention id="GUM_interview_dungeon-53" variable="c" concept="concern-02" />
        <implicitrole id="GUM_interview_dungeon-54" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_interview_dungeon-54" variable="t" concept="treat-01" />
        <mention id="GUM_interview_dungeon-56" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_interview_dungeon-56" variable="t" concept="tell-02" />
        <mention id="GUM_interview_dungeon-58" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_interview_dungeon-62" variable="p" concept="profile" />
        <mention id="GUM_interview_dungeon-62" variable="t2" concept="thing" />
        <mention id="GUM_interview_dungeon-62" variable="i4" concept="it" />
        <mention id="GUM_interview_dungeon-66" variable="t" concept="thing" />
        <implicitrole id="GUM_interview_dungeon-67" parentvariable="s" parentconcept="sample-01" argument="ARG2" />
        <mention id="GUM_interview_dungeon-79" variable="s" concept="system" />
        <mention id="GUM_interview_dungeon-84" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_interview_dungeon-63" variable="o" concept="one" />
        <implicitrole id="GUM_interview_dungeon-65" parentvariable="s" parentconcept="show-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_interview_dungeon-67" variable="t" concept="thing" />
        <implicitrole id="GUM_interview_dungeon-68" parentvariable="s" parentconcept="show-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_interview_dungeon-80" variable="d" concept="data" />
        <mention id="GUM_interview_dungeon-83" variable="b" concept="baseline" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_interview_dungeon-81" variable="o" concept="originate-01" />
        <mention id="GUM_interview_dungeon-82" variable="m" concept="make-01" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_interview_dungeon-86" variable="q" concept="question-01" />
        <mention id="GUM_interview_dungeon-89" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_interview_dungeon-87" variable="p" concept="person" />
        <mention id="GUM_interview_dungeon-88" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_interview_dungeon-90" variable="o" concept="one" />
        <mention id="GUM_interview_dungeon-90" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_interview_dungeon-92" variable="r" concept="reference-04" />
        <mention id="GUM_interview_dungeon-93" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
