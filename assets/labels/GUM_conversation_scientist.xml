<document>
  <sentences docid="GUM_conversation_scientist">
    <amr id="GUM_conversation_scientist-1" order="1" speaker="Jim" />
    <amr id="GUM_conversation_scientist-2" order="2" speaker="Jim" />
    <amr id="GUM_conversation_scientist-3" order="3" speaker="Jim" />
    <amr id="GUM_conversation_scientist-4" order="4" speaker="Jim" />
    <amr id="GUM_conversation_scientist-5" order="5" speaker="Jim" />
    <amr id="GUM_conversation_scientist-6" order="6" speaker="Jim" />
    <amr id="GUM_conversation_scientist-7" order="7" speaker="Jim" />
    <amr id="GUM_conversation_scientist-8" order="8" speaker="Jim" />
    <amr id="GUM_conversation_scientist-9" order="9" speaker="Michael" />
    <amr id="GUM_conversation_scientist-10" order="10" speaker="Jim" />
    <amr id="GUM_conversation_scientist-11" order="11" speaker="Jim" />
    <amr id="GUM_conversation_scientist-12" order="12" speaker="Jim" />
    <amr id="GUM_conversation_scientist-13" order="13" speaker="Jim" />
    <amr id="GUM_conversation_scientist-14" order="14" speaker="Jim" />
    <amr id="GUM_conversation_scientist-15" order="15" speaker="Jim" />
    <amr id="GUM_conversation_scientist-16" order="16" speaker="Jim" />
    <amr id="GUM_conversation_scientist-17" order="17" speaker="Jim" />
    <amr id="GUM_conversation_scientist-18" order="18" speaker="Michael" />
    <amr id="GUM_conversation_scientist-19" order="19" speaker="Jim" />
    <amr id="GUM_conversation_scientist-20" order="20" speaker="Michael" />
    <amr id="GUM_conversation_scientist-21" order="21" speaker="Jim" />
    <amr id="GUM_conversation_scientist-22" order="22" speaker="Jim" />
    <amr id="GUM_conversation_scientist-23" order="23" speaker="Jim" />
    <amr id="GUM_conversation_scientist-24" order="24" speaker="Michael" />
    <amr id="GUM_conversation_scientist-25" order="25" speaker="Jim" />
    <amr id="GUM_conversation_scientist-26" order="26" speaker="Jim" />
    <amr id="GUM_conversation_scientist-27" order="27" speaker="Jim" />
    <amr id="GUM_conversation_scientist-28" order="28" speaker="Jim" />
    <amr id="GUM_conversation_scientist-29" order="29" speaker="Michael" />
    <amr id="GUM_conversation_scientist-30" order="30" speaker="Jim" />
    <amr id="GUM_conversation_scientist-31" order="31" speaker="Michael" />
    <amr id="GUM_conversation_scientist-32" order="32" speaker="Jim" />
    <amr id="GUM_conversation_scientist-33" order="33" speaker="Michael" />
    <amr id="GUM_conversation_scientist-34" order="34" speaker="Jim" />
    <amr id="GUM_conversation_scientist-35" order="35" speaker="Michael" />
    <amr id="GUM_conversation_scientist-36" order="36" speaker="Michael" />
    <amr id="GUM_conversation_scientist-37" order="37" speaker="Michael" />
    <amr id="GUM_conversation_scientist-38" order="38" speaker="Michael" />
    <amr id="GUM_conversation_scientist-39" order="39" speaker="Jim" />
    <amr id="GUM_conversation_scientist-40" order="40" speaker="Michael" />
    <amr id="GUM_conversation_scientist-41" order="41" speaker="Michael" />
    <amr id="GUM_conversation_scientist-42" order="42" speaker="Jim" />
    <amr id="GUM_conversation_scientist-43" order="43" speaker="Jim" />
    <amr id="GUM_conversation_scientist-44" order="44" speaker="Jim" />
    <amr id="GUM_conversation_scientist-45" order="45" speaker="Michael" />
    <amr id="GUM_conversation_scientist-46" order="46" speaker="Jim" />
    <amr id="GUM_conversation_scientist-47" order="47" speaker="Michael" />
    <amr id="GUM_conversation_scientist-48" order="48" speaker="Jim" />
    <amr id="GUM_conversation_scientist-49" order="49" speaker="Michael" />
    <amr id="GUM_conversation_scientist-50" order="50" speaker="Jim" />
    <amr id="GUM_conversation_scientist-51" order="51" speaker="Michael" />
    <amr id="GUM_conversation_scientist-52" order="52" speaker="Jim" />
    <amr id="GUM_conversation_scientist-53" order="53" speaker="Jim" />
    <amr id="GUM_conversation_scientist-54" order="54" speaker="Michael" />
    <amr id="GUM_conversation_scientist-55" order="55" speaker="Jim" />
    <amr id="GUM_conversation_scientist-56" order="56" speaker="Michael" />
    <amr id="GUM_conversation_scientist-57" order="57" speaker="Michael" />
    <amr id="GUM_conversation_scientist-58" order="58" speaker="Jim" />
    <amr id="GUM_conversation_scientist-59" order="59" speaker="Michael" />
    <amr id="GUM_conversation_scientist-60" order="60" speaker="Michael" />
    <amr id="GUM_conversation_scientist-61" order="61" speaker="Jim" />
    <amr id="GUM_conversation_scientist-62" order="62" speaker="Michael" />
    <amr id="GUM_conversation_scientist-63" order="63" speaker="Jim" />
    <amr id="GUM_conversation_scientist-64" order="64" speaker="Jim" />
    <amr id="GUM_conversation_scientist-65" order="65" speaker="Michael" />
    <amr id="GUM_conversation_scientist-66" order="66" speaker="Jim" />
    <amr id="GUM_conversation_scientist-67" order="67" speaker="Michael" />
    <amr id="GUM_conversation_scientist-68" order="68" speaker="Jim" />
    <amr id="GUM_conversation_scientist-69" order="69" speaker="Michael" />
    <amr id="GUM_conversation_scientist-70" order="70" speaker="Jim" />
    <amr id="GUM_conversation_scientist-71" order="71" speaker="Michael" />
    <amr id="GUM_conversation_scientist-72" order="72" speaker="Jim" />
    <amr id="GUM_conversation_scientist-73" order="73" speaker="Jim" />
    <amr id="GUM_conversation_scientist-74" order="74" speaker="Michael" />
    <amr id="GUM_conversation_scientist-75" order="75" speaker="Michael" />
    <amr id="GUM_conversation_scientist-76" order="76" speaker="Jim" />
    <amr id="GUM_conversation_scientist-77" order="77" speaker="Michael" />
    <amr id="GUM_conversation_scientist-78" order="78" speaker="Jim" />
    <amr id="GUM_conversation_scientist-79" order="79" speaker="Michael" />
    <amr id="GUM_conversation_scientist-80" order="80" speaker="Jim" />
    <amr id="GUM_conversation_scientist-81" order="81" speaker="Jim" />
    <amr id="GUM_conversation_scientist-82" order="82" speaker="Jim" />
    <amr id="GUM_conversation_scientist-83" order="83" speaker="Jim" />
    <amr id="GUM_conversation_scientist-84" order="84" speaker="Michael" />
    <amr id="GUM_conversation_scientist-85" order="85" speaker="Jim" />
    <amr id="GUM_conversation_scientist-86" order="86" speaker="Michael" />
    <amr id="GUM_conversation_scientist-87" order="87" speaker="Jim" />
    <amr id="GUM_conversation_scientist-88" order="88" speaker="Jim" />
    <amr id="GUM_conversation_scientist-89" order="89" speaker="Jim" />
    <amr id="GUM_conversation_scientist-90" order="90" speaker="Jim" />
    <amr id="GUM_conversation_scientist-91" order="91" speaker="Jim" />
    <amr id="GUM_conversation_scientist-92" order="92" speaker="Jim" />
    <amr id="GUM_conversation_scientist-93" order="93" speaker="Michael" />
    <amr id="GUM_conversation_scientist-94" order="94" speaker="Jim" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_conversation_scientist-1" variable="i" concept="i" />
        <mention id="GUM_conversation_scientist-2" variable="i" concept="i" />
        <mention id="GUM_conversation_scientist-6" variable="i" concept="i" />
        <mention id="GUM_conversation_scientist-23" variable="i" concept="i" />
        <mention id="GUM_conversation_scientist-29" variable="y" concept="you" />
        <mention id="GUM_conversation_scientist-76" variable="i" concept="i" />
        <mention id="GUM_conversation_scientist-83" variable="i" concept="i" />
        <mention id="GUM_conversation_scientist-85" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_conversation_scientist-1" variable="p" concept="poster" />
        <mention id="GUM_conversation_scientist-6" variable="t" concept="the" />
        <mention id="GUM_conversation_scientist-7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_conversation_scientist-1" variable="s" concept="scientist" />
        <mention id="GUM_conversation_scientist-14" variable="m2" concept="man" />
        <mention id="GUM_conversation_scientist-15" variable="h2" concept="he" />
        <mention id="GUM_conversation_scientist-16" variable="h" concept="he" />
        <mention id="GUM_conversation_scientist-17" variable="h" concept="he" />
        <implicitrole id="GUM_conversation_scientist-19" parentvariable="l" parentconcept="look-01" argument="ARG0" />
        <implicitrole id="GUM_conversation_scientist-19" parentvariable="s2" parentconcept="see-01" argument="ARG0" />
        <implicitrole id="GUM_conversation_scientist-19" parentvariable="l3" parentconcept="look-01" argument="ARG0" />
        <mention id="GUM_conversation_scientist-22" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_conversation_scientist-4" variable="s" concept="scientist" />
        <mention id="GUM_conversation_scientist-34" variable="t" concept="they" />
        <mention id="GUM_conversation_scientist-34" variable="t3" concept="they" />
        <implicitrole id="GUM_conversation_scientist-37" parentvariable="o" parentconcept="obligate-01" argument="ARG1" />
        <implicitrole id="GUM_conversation_scientist-37" parentvariable="s2" parentconcept="stretch-out-02" argument="ARG1" />
        <implicitrole id="GUM_conversation_scientist-37" parentvariable="f3" parentconcept="find-01" argument="ARG0" />
        <implicitrole id="GUM_conversation_scientist-37" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <mention id="GUM_conversation_scientist-38" variable="t" concept="they" />
        <mention id="GUM_conversation_scientist-42" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_conversation_scientist-4" variable="d" concept="day" />
        <mention id="GUM_conversation_scientist-91" variable="t2" concept="today" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_conversation_scientist-4" variable="t2" concept="thing" />
        <mention id="GUM_conversation_scientist-5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_conversation_scientist-5" variable="w3" concept="we" />
        <mention id="GUM_conversation_scientist-40" variable="w" concept="we" />
        <mention id="GUM_conversation_scientist-71" variable="w" concept="we" />
        <mention id="GUM_conversation_scientist-76" variable="w" concept="we" />
        <mention id="GUM_conversation_scientist-89" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_conversation_scientist-7" variable="s" concept="statue" />
        <implicitrole id="GUM_conversation_scientist-10" parentvariable="m" parentconcept="make-01" argument="ARG1" />
        <mention id="GUM_conversation_scientist-11" variable="s" concept="statue" />
        <mention id="GUM_conversation_scientist-13" variable="i" concept="it" />
        <mention id="GUM_conversation_scientist-14" variable="i" concept="it" />
        <mention id="GUM_conversation_scientist-19" variable="s" concept="statue" />
        <mention id="GUM_conversation_scientist-19" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_conversation_scientist-7" variable="a4" concept="and" />
        <mention id="GUM_conversation_scientist-7" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_conversation_scientist-7" variable="s2" concept="stone" />
        <mention id="GUM_conversation_scientist-10" variable="s" concept="stone" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_conversation_scientist-13" variable="r" concept="rubble" />
        <mention id="GUM_conversation_scientist-14" variable="r3" concept="rubble" />
        <mention id="GUM_conversation_scientist-16" variable="r" concept="rubble" />
        <mention id="GUM_conversation_scientist-19" variable="c2" concept="crumb" />
        <mention id="GUM_conversation_scientist-21" variable="r" concept="rubble" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_conversation_scientist-14" variable="b" concept="bottom" />
        <mention id="GUM_conversation_scientist-21" variable="b2" concept="bottom" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_conversation_scientist-15" variable="g" concept="glass" />
        <mention id="GUM_conversation_scientist-22" variable="g" concept="glass" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_conversation_scientist-16" variable="l" concept="look-01" />
        <mention id="GUM_conversation_scientist-17" variable="l" concept="look-01" />
        <mention id="GUM_conversation_scientist-19" variable="l3" concept="look-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_conversation_scientist-19" variable="a" concept="and" />
        <mention id="GUM_conversation_scientist-23" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_conversation_scientist-23" variable="m" concept="method" />
        <mention id="GUM_conversation_scientist-25" variable="i" concept="it" />
        <mention id="GUM_conversation_scientist-76" variable="m" concept="method" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_conversation_scientist-25" variable="e" concept="experience-01" />
        <mention id="GUM_conversation_scientist-94" variable="e" concept="experience-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_conversation_scientist-25" variable="p" concept="part" />
        <mention id="GUM_conversation_scientist-26" variable="p" concept="part" />
        <implicitrole id="GUM_conversation_scientist-28" parentvariable="a2" parentconcept="allude-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_conversation_scientist-30" variable="a" concept="and" />
        <mention id="GUM_conversation_scientist-31" variable="s" concept="side" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_conversation_scientist-36" variable="s" concept="science" />
        <mention id="GUM_conversation_scientist-47" variable="s" concept="science" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_conversation_scientist-37" variable="s2" concept="stretch-out-02" />
        <mention id="GUM_conversation_scientist-38" variable="i" concept="it" />
        <mention id="GUM_conversation_scientist-42" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_conversation_scientist-37" variable="o" concept="obligate-01" />
        <mention id="GUM_conversation_scientist-39" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_conversation_scientist-41" variable="p" concept="problem" />
        <mention id="GUM_conversation_scientist-47" variable="p" concept="problem" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_conversation_scientist-41" variable="c" concept="communicate-01" />
        <mention id="GUM_conversation_scientist-47" variable="c2" concept="communicate-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_conversation_scientist-47" variable="c" concept="contrast-01" />
        <implicitrole id="GUM_conversation_scientist-49" parentvariable="t" parentconcept="think-01" argument="ARG1" />
        <mention id="GUM_conversation_scientist-50" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_conversation_scientist-49" variable="i" concept="i" />
        <mention id="GUM_conversation_scientist-64" variable="y" concept="you" />
        <mention id="GUM_conversation_scientist-69" variable="i" concept="i" />
        <mention id="GUM_conversation_scientist-88" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_conversation_scientist-52" variable="a" concept="and" />
        <mention id="GUM_conversation_scientist-54" variable="p2" concept="person" />
        <mention id="GUM_conversation_scientist-56" variable="p2" concept="person" />
        <mention id="GUM_conversation_scientist-57" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_conversation_scientist-56" variable="d" concept="detail" />
        <mention id="GUM_conversation_scientist-60" variable="d" concept="detail" />
        <mention id="GUM_conversation_scientist-68" variable="d2" concept="detail" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_conversation_scientist-66" variable="s" concept="somebody" />
        <mention id="GUM_conversation_scientist-68" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_conversation_scientist-69" variable="t" concept="that" />
        <mention id="GUM_conversation_scientist-71" variable="h" concept="have-03" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_conversation_scientist-73" variable="f" concept="focus-01" />
        <mention id="GUM_conversation_scientist-76" variable="f" concept="focus-01" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_conversation_scientist-73" variable="o" concept="or" />
        <mention id="GUM_conversation_scientist-75" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_conversation_scientist-76" variable="e" concept="everybody" />
        <implicitrole id="GUM_conversation_scientist-76" parentvariable="l" parentconcept="let-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_conversation_scientist-78" variable="c" concept="continue-01" />
        <mention id="GUM_conversation_scientist-80" variable="c" concept="continue-01" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_conversation_scientist-79" variable="r" concept="research-01" />
        <mention id="GUM_conversation_scientist-82" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_conversation_scientist-83" variable="p" concept="person" />
        <implicitrole id="GUM_conversation_scientist-84" parentvariable="t" parentconcept="think-01" argument="ARG0" />
        <mention id="GUM_conversation_scientist-85" variable="h" concept="he" />
        <mention id="GUM_conversation_scientist-87" variable="h" concept="he" />
        <mention id="GUM_conversation_scientist-89" variable="h" concept="he" />
        <mention id="GUM_conversation_scientist-90" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_conversation_scientist-83" variable="t5" concept="thing" />
        <mention id="GUM_conversation_scientist-84" variable="t2" concept="thing" />
        <mention id="GUM_conversation_scientist-85" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_conversation_scientist-84" variable="t" concept="think-01" />
        <mention id="GUM_conversation_scientist-85" variable="t" concept="think-01" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_conversation_scientist-87" variable="n" concept="notion" />
        <mention id="GUM_conversation_scientist-89" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_conversation_scientist-87" variable="w2" concept="world" />
        <mention id="GUM_conversation_scientist-89" variable="w2" concept="world" />
        <mention id="GUM_conversation_scientist-89" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_conversation_scientist-89" variable="p3" concept="peace" />
        <mention id="GUM_conversation_scientist-91" variable="p" concept="peace" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_conversation_scientist-91" variable="t" concept="technology" />
        <mention id="GUM_conversation_scientist-92" variable="i" concept="it" />
        <implicitrole id="GUM_conversation_scientist-94" parentvariable="c3" parentconcept="chew-01" argument="ARG0" />
        <implicitrole id="GUM_conversation_scientist-94" parentvariable="t" parentconcept="turn-02" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
