<document>
  <sentences docid="GUM_conversation_retirement">
    <amr id="GUM_conversation_retirement-1" order="1" speaker="Doris" />
    <amr id="GUM_conversation_retirement-2" order="2" speaker="Angela" />
    <amr id="GUM_conversation_retirement-3" order="3" speaker="Doris" />
    <amr id="GUM_conversation_retirement-4" order="4" speaker="Angela" />
    <amr id="GUM_conversation_retirement-5" order="5" speaker="Doris" />
    <amr id="GUM_conversation_retirement-6" order="6" speaker="Angela" />
    <amr id="GUM_conversation_retirement-7" order="7" speaker="Doris" />
    <amr id="GUM_conversation_retirement-8" order="8" speaker="Doris" />
    <amr id="GUM_conversation_retirement-9" order="9" speaker="Angela" />
    <amr id="GUM_conversation_retirement-10" order="10" speaker="Doris" />
    <amr id="GUM_conversation_retirement-11" order="11" speaker="Doris" />
    <amr id="GUM_conversation_retirement-12" order="12" speaker="Angela" />
    <amr id="GUM_conversation_retirement-13" order="13" speaker="Doris" />
    <amr id="GUM_conversation_retirement-14" order="14" speaker="Doris" />
    <amr id="GUM_conversation_retirement-15" order="15" speaker="Doris" />
    <amr id="GUM_conversation_retirement-16" order="16" speaker="Angela" />
    <amr id="GUM_conversation_retirement-17" order="17" speaker="Doris" />
    <amr id="GUM_conversation_retirement-18" order="18" speaker="Doris" />
    <amr id="GUM_conversation_retirement-19" order="19" speaker="Doris" />
    <amr id="GUM_conversation_retirement-20" order="20" speaker="Doris" />
    <amr id="GUM_conversation_retirement-21" order="21" speaker="Angela" />
    <amr id="GUM_conversation_retirement-22" order="22" speaker="Doris" />
    <amr id="GUM_conversation_retirement-23" order="23" speaker="Doris" />
    <amr id="GUM_conversation_retirement-24" order="24" speaker="Doris" />
    <amr id="GUM_conversation_retirement-25" order="25" speaker="Angela" />
    <amr id="GUM_conversation_retirement-26" order="26" speaker="Doris" />
    <amr id="GUM_conversation_retirement-27" order="27" speaker="Angela" />
    <amr id="GUM_conversation_retirement-28" order="28" speaker="Doris" />
    <amr id="GUM_conversation_retirement-29" order="29" speaker="Doris" />
    <amr id="GUM_conversation_retirement-30" order="30" speaker="Doris" />
    <amr id="GUM_conversation_retirement-31" order="31" speaker="Doris" />
    <amr id="GUM_conversation_retirement-32" order="32" speaker="Doris" />
    <amr id="GUM_conversation_retirement-33" order="33" speaker="Angela" />
    <amr id="GUM_conversation_retirement-34" order="34" speaker="Doris" />
    <amr id="GUM_conversation_retirement-35" order="35" speaker="Angela" />
    <amr id="GUM_conversation_retirement-36" order="36" speaker="Doris" />
    <amr id="GUM_conversation_retirement-37" order="37" speaker="Doris" />
    <amr id="GUM_conversation_retirement-38" order="38" speaker="Doris" />
    <amr id="GUM_conversation_retirement-39" order="39" speaker="Doris" />
    <amr id="GUM_conversation_retirement-40" order="40" speaker="Angela" />
    <amr id="GUM_conversation_retirement-41" order="41" speaker="Doris" />
    <amr id="GUM_conversation_retirement-42" order="42" speaker="Doris" />
    <amr id="GUM_conversation_retirement-43" order="43" speaker="Doris" />
    <amr id="GUM_conversation_retirement-44" order="44" speaker="Doris" />
    <amr id="GUM_conversation_retirement-45" order="45" speaker="Doris" />
    <amr id="GUM_conversation_retirement-46" order="46" speaker="Doris" />
    <amr id="GUM_conversation_retirement-47" order="47" speaker="Doris" />
    <amr id="GUM_conversation_retirement-48" order="48" speaker="Angela" />
    <amr id="GUM_conversation_retirement-49" order="49" speaker="Doris" />
    <amr id="GUM_conversation_retirement-50" order="50" speaker="Doris" />
    <amr id="GUM_conversation_retirement-51" order="51" speaker="Doris" />
    <amr id="GUM_conversation_retirement-52" order="52" speaker="Doris" />
    <amr id="GUM_conversation_retirement-53" order="53" speaker="Angela" />
    <amr id="GUM_conversation_retirement-54" order="54" speaker="Doris" />
    <amr id="GUM_conversation_retirement-55" order="55" speaker="Angela" />
    <amr id="GUM_conversation_retirement-56" order="56" speaker="Angela" />
    <amr id="GUM_conversation_retirement-57" order="57" speaker="Sam" />
    <amr id="GUM_conversation_retirement-58" order="58" speaker="Sam" />
    <amr id="GUM_conversation_retirement-59" order="59" speaker="Angela" />
    <amr id="GUM_conversation_retirement-60" order="60" speaker="Sam" />
    <amr id="GUM_conversation_retirement-61" order="61" speaker="Sam" />
    <amr id="GUM_conversation_retirement-62" order="62" speaker="Sam" />
    <amr id="GUM_conversation_retirement-63" order="63" speaker="Angela" />
    <amr id="GUM_conversation_retirement-64" order="64" speaker="Sam" />
    <amr id="GUM_conversation_retirement-65" order="65" speaker="Angela" />
    <amr id="GUM_conversation_retirement-66" order="66" speaker="Sam" />
    <amr id="GUM_conversation_retirement-67" order="67" speaker="Angela" />
    <amr id="GUM_conversation_retirement-68" order="68" speaker="Angela" />
    <amr id="GUM_conversation_retirement-69" order="69" speaker="Angela" />
    <amr id="GUM_conversation_retirement-70" order="70" speaker="Sam" />
    <amr id="GUM_conversation_retirement-71" order="71" speaker="Angela" />
    <amr id="GUM_conversation_retirement-72" order="72" speaker="Sam" />
    <amr id="GUM_conversation_retirement-73" order="73" speaker="Sam" />
    <amr id="GUM_conversation_retirement-74" order="74" speaker="Sam" />
    <amr id="GUM_conversation_retirement-75" order="75" speaker="Angela" />
    <amr id="GUM_conversation_retirement-76" order="76" speaker="Angela" />
    <amr id="GUM_conversation_retirement-77" order="77" speaker="Sam" />
    <amr id="GUM_conversation_retirement-78" order="78" speaker="Doris" />
    <amr id="GUM_conversation_retirement-79" order="79" speaker="Doris" />
    <amr id="GUM_conversation_retirement-80" order="80" speaker="Sam" />
    <amr id="GUM_conversation_retirement-81" order="81" speaker="Sam" />
    <amr id="GUM_conversation_retirement-82" order="82" speaker="Doris" />
    <amr id="GUM_conversation_retirement-83" order="83" speaker="Sam" />
    <amr id="GUM_conversation_retirement-84" order="84" speaker="Doris" />
    <amr id="GUM_conversation_retirement-85" order="85" speaker="Sam" />
    <amr id="GUM_conversation_retirement-86" order="86" speaker="Sam" />
    <amr id="GUM_conversation_retirement-87" order="87" speaker="Angela" />
    <amr id="GUM_conversation_retirement-88" order="88" speaker="Sam" />
    <amr id="GUM_conversation_retirement-89" order="89" speaker="Angela" />
    <amr id="GUM_conversation_retirement-90" order="90" speaker="Angela" />
    <amr id="GUM_conversation_retirement-91" order="91" speaker="Sam" />
    <amr id="GUM_conversation_retirement-92" order="92" speaker="Doris" />
    <amr id="GUM_conversation_retirement-93" order="93" speaker="Angela" />
    <amr id="GUM_conversation_retirement-94" order="94" speaker="Doris" />
    <amr id="GUM_conversation_retirement-95" order="95" speaker="Angela" />
    <amr id="GUM_conversation_retirement-96" order="96" speaker="Doris" />
    <amr id="GUM_conversation_retirement-97" order="97" speaker="Angela" />
    <amr id="GUM_conversation_retirement-98" order="98" speaker="Doris" />
    <amr id="GUM_conversation_retirement-99" order="99" speaker="Angela" />
    <amr id="GUM_conversation_retirement-100" order="100" speaker="Doris" />
    <amr id="GUM_conversation_retirement-101" order="101" speaker="Doris" />
    <amr id="GUM_conversation_retirement-102" order="102" speaker="Angela" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_conversation_retirement-1" variable="p" concept="person" />
        <mention id="GUM_conversation_retirement-2" variable="s" concept="she" />
        <mention id="GUM_conversation_retirement-3" variable="s" concept="she" />
        <mention id="GUM_conversation_retirement-5" variable="s" concept="she" />
        <mention id="GUM_conversation_retirement-6" variable="s" concept="she" />
        <implicitrole id="GUM_conversation_retirement-7" parentvariable="t" parentconcept="turn-01" argument="ARG0" />
        <mention id="GUM_conversation_retirement-57" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-58" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-66" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-77" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-78" variable="y" concept="you" />
        <mention id="GUM_conversation_retirement-79" variable="y" concept="you" />
        <mention id="GUM_conversation_retirement-80" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-81" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-82" variable="y" concept="you" />
        <mention id="GUM_conversation_retirement-83" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-85" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-86" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_conversation_retirement-1" variable="b" concept="bit" />
        <mention id="GUM_conversation_retirement-9" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_conversation_retirement-1" variable="i" concept="interest-01" />
        <implicitrole id="GUM_conversation_retirement-1" parentvariable="s2" parentconcept="surprise-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_conversation_retirement-1" variable="i2" concept="i" />
        <mention id="GUM_conversation_retirement-4" variable="y" concept="you" />
        <mention id="GUM_conversation_retirement-11" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-16" variable="y" concept="you" />
        <mention id="GUM_conversation_retirement-19" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-22" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-29" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-31" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-34" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-37" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-41" variable="y" concept="you" />
        <implicitrole id="GUM_conversation_retirement-41" parentvariable="l2" parentconcept="love-01" argument="ARG1" />
        <mention id="GUM_conversation_retirement-43" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-46" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-46" variable="i2" concept="i" />
        <mention id="GUM_conversation_retirement-47" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-50" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-51" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-52" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-54" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-82" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-97" variable="y" concept="you" />
        <mention id="GUM_conversation_retirement-98" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_conversation_retirement-2" variable="b" concept="begin-01" />
        <mention id="GUM_conversation_retirement-3" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_conversation_retirement-7" variable="t" concept="turn-01" />
        <mention id="GUM_conversation_retirement-8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_conversation_retirement-11" variable="p" concept="person" />
        <implicitrole id="GUM_conversation_retirement-11" parentvariable="a3" parentconcept="ask-01" argument="ARG2" />
        <mention id="GUM_conversation_retirement-12" variable="h" concept="he" />
        <mention id="GUM_conversation_retirement-16" variable="h" concept="he" />
        <mention id="GUM_conversation_retirement-18" variable="h" concept="he" />
        <mention id="GUM_conversation_retirement-19" variable="h" concept="he" />
        <mention id="GUM_conversation_retirement-23" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_conversation_retirement-12" variable="l" concept="left-20" />
        <mention id="GUM_conversation_retirement-12" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_conversation_retirement-16" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-55" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-63" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-65" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-71" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-88" variable="y" concept="you" />
        <mention id="GUM_conversation_retirement-90" variable="i" concept="i" />
        <mention id="GUM_conversation_retirement-94" variable="y" concept="you" />
        <mention id="GUM_conversation_retirement-96" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_conversation_retirement-18" variable="w" concept="we" />
        <mention id="GUM_conversation_retirement-20" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_conversation_retirement-19" variable="b" concept="bit" />
        <mention id="GUM_conversation_retirement-20" variable="i" concept="it" />
        <mention id="GUM_conversation_retirement-23" variable="t" concept="that" />
        <mention id="GUM_conversation_retirement-24" variable="i" concept="it" />
        <implicitrole id="GUM_conversation_retirement-24" parentvariable="d" parentconcept="disapprove-01" argument="ARG1" />
        <mention id="GUM_conversation_retirement-26" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_conversation_retirement-19" variable="o" concept="open-up-03" />
        <mention id="GUM_conversation_retirement-23" variable="o" concept="open-up-03" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_conversation_retirement-20" variable="o" concept="object-01" />
        <mention id="GUM_conversation_retirement-22" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_conversation_retirement-23" variable="s" concept="she" />
        <mention id="GUM_conversation_retirement-24" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_conversation_retirement-28" variable="p2" concept="person" />
        <mention id="GUM_conversation_retirement-30" variable="m" concept="man" />
        <mention id="GUM_conversation_retirement-32" variable="h" concept="he" />
        <mention id="GUM_conversation_retirement-36" variable="h" concept="he" />
        <mention id="GUM_conversation_retirement-37" variable="h" concept="he" />
        <mention id="GUM_conversation_retirement-39" variable="h" concept="he" />
        <mention id="GUM_conversation_retirement-41" variable="h" concept="he" />
        <mention id="GUM_conversation_retirement-42" variable="h" concept="he" />
        <mention id="GUM_conversation_retirement-43" variable="y" concept="you" />
        <mention id="GUM_conversation_retirement-44" variable="h" concept="he" />
        <implicitrole id="GUM_conversation_retirement-44" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
        <mention id="GUM_conversation_retirement-46" variable="p5" concept="person" />
        <implicitrole id="GUM_conversation_retirement-46" parentvariable="r" parentconcept="relate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_conversation_retirement-29" variable="t" concept="this" />
        <mention id="GUM_conversation_retirement-32" variable="s" concept="say-01" />
        <mention id="GUM_conversation_retirement-38" variable="t2" concept="that" />
        <mention id="GUM_conversation_retirement-41" variable="s" concept="say-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_conversation_retirement-32" variable="h2" concept="have-org-role-91" />
        <mention id="GUM_conversation_retirement-41" variable="h4" concept="have-org-role-91" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_conversation_retirement-32" variable="p" concept="person" />
        <mention id="GUM_conversation_retirement-46" variable="p3" concept="person" />
        <implicitrole id="GUM_conversation_retirement-46" parentvariable="r" parentconcept="relate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_conversation_retirement-32" variable="a2" concept="associate-01" />
        <mention id="GUM_conversation_retirement-34" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_conversation_retirement-32" variable="t" concept="think-01" />
        <mention id="GUM_conversation_retirement-36" variable="t" concept="think-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_conversation_retirement-43" variable="b" concept="board" />
        <mention id="GUM_conversation_retirement-45" variable="t" concept="there" />
        <mention id="GUM_conversation_retirement-52" variable="b2" concept="board" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_conversation_retirement-45" variable="e" concept="everybody" />
        <mention id="GUM_conversation_retirement-52" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_conversation_retirement-45" variable="h" concept="have-org-role-91" />
        <mention id="GUM_conversation_retirement-45" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_conversation_retirement-46" variable="p" concept="point-04" />
        <mention id="GUM_conversation_retirement-46" variable="m" concept="mention-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_conversation_retirement-46" variable="t" concept="thing" />
        <mention id="GUM_conversation_retirement-46" variable="a2" concept="and" />
        <mention id="GUM_conversation_retirement-51" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_conversation_retirement-47" variable="p" concept="person" />
        <mention id="GUM_conversation_retirement-49" variable="h" concept="he" />
        <mention id="GUM_conversation_retirement-51" variable="y" concept="you" />
        <mention id="GUM_conversation_retirement-51" variable="y2" concept="you" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_conversation_retirement-55" variable="b" concept="basil" />
        <mention id="GUM_conversation_retirement-58" variable="a" concept="any" />
        <mention id="GUM_conversation_retirement-61" variable="i" concept="it" />
        <mention id="GUM_conversation_retirement-66" variable="i2" concept="it" />
        <mention id="GUM_conversation_retirement-74" variable="i" concept="it" />
        <mention id="GUM_conversation_retirement-78" variable="t2" concept="that" />
        <mention id="GUM_conversation_retirement-85" variable="a" concept="any" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_conversation_retirement-56" variable="s" concept="seed" />
        <mention id="GUM_conversation_retirement-71" variable="s" concept="seed" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_conversation_retirement-58" variable="y" concept="year" />
        <mention id="GUM_conversation_retirement-85" variable="y" concept="year" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_conversation_retirement-60" variable="p" concept="proble" />
        <mention id="GUM_conversation_retirement-73" variable="p" concept="problem" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_conversation_retirement-61" variable="f" concept="frost-01" />
        <mention id="GUM_conversation_retirement-64" variable="f" concept="frost" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_conversation_retirement-64" variable="g" concept="go-01" />
        <mention id="GUM_conversation_retirement-65" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_conversation_retirement-78" variable="n" concept="neighbor" />
        <mention id="GUM_conversation_retirement-79" variable="h2" concept="he" />
        <mention id="GUM_conversation_retirement-80" variable="h" concept="he" />
        <mention id="GUM_conversation_retirement-81" variable="h" concept="he" />
        <mention id="GUM_conversation_retirement-82" variable="h2" concept="he" />
        <mention id="GUM_conversation_retirement-83" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_conversation_retirement-78" variable="t" concept="thing" />
        <mention id="GUM_conversation_retirement-79" variable="h" concept="herb" />
        <mention id="GUM_conversation_retirement-80" variable="s" concept="some" />
        <mention id="GUM_conversation_retirement-82" variable="h" concept="herb" />
        <mention id="GUM_conversation_retirement-83" variable="b" concept="basil" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_conversation_retirement-78" variable="g" concept="give-01" />
        <mention id="GUM_conversation_retirement-79" variable="g" concept="give-01" />
        <mention id="GUM_conversation_retirement-80" variable="g" concept="give-01" />
        <mention id="GUM_conversation_retirement-82" variable="g" concept="give-01" />
        <mention id="GUM_conversation_retirement-83" variable="g" concept="give-01" />
        <mention id="GUM_conversation_retirement-83" variable="g2" concept="give-01" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_conversation_retirement-86" variable="o" concept="oregano" />
        <mention id="GUM_conversation_retirement-88" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_conversation_retirement-88" variable="a" concept="any" />
        <mention id="GUM_conversation_retirement-90" variable="o" concept="oregano" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_conversation_retirement-92" variable="c" concept="cigarette" />
        <mention id="GUM_conversation_retirement-93" variable="i" concept="it" />
        <mention id="GUM_conversation_retirement-94" variable="i" concept="it" />
        <mention id="GUM_conversation_retirement-96" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_conversation_retirement-92" variable="o" concept="out-06" />
        <mention id="GUM_conversation_retirement-93" variable="o" concept="out-06" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_conversation_retirement-94" variable="c" concept="cork" />
        <mention id="GUM_conversation_retirement-96" variable="c" concept="cork" />
        <mention id="GUM_conversation_retirement-99" variable="i2" concept="it" />
        <implicitrole id="GUM_conversation_retirement-99" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_conversation_retirement-94" variable="s" concept="smoke-02" />
        <mention id="GUM_conversation_retirement-96" variable="s" concept="smoke-02" />
        <mention id="GUM_conversation_retirement-97" variable="t" concept="that" />
        <mention id="GUM_conversation_retirement-98" variable="i" concept="it" />
        <implicitrole id="GUM_conversation_retirement-101" parentvariable="g" parentconcept="good-02" argument="ARG1" />
        <implicitrole id="GUM_conversation_retirement-102" parentvariable="g" parentconcept="good-02" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
