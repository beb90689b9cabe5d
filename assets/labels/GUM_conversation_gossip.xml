<document>
  <sentences docid="GUM_conversation_gossip">
    <amr id="GUM_conversation_gossip-1" order="1" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-2" order="2" speaker="Marie" />
    <amr id="GUM_conversation_gossip-3" order="3" speaker="Marie" />
    <amr id="GUM_conversation_gossip-4" order="4" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-5" order="5" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-6" order="6" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-7" order="7" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-8" order="8" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-9" order="9" speaker="Marie" />
    <amr id="GUM_conversation_gossip-10" order="10" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-11" order="11" speaker="Marie" />
    <amr id="GUM_conversation_gossip-12" order="12" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-13" order="13" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-14" order="14" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-15" order="15" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-16" order="16" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-17" order="17" speaker="Marie" />
    <amr id="GUM_conversation_gossip-18" order="18" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-19" order="19" speaker="Marie" />
    <amr id="GUM_conversation_gossip-20" order="20" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-21" order="21" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-22" order="22" speaker="Marie" />
    <amr id="GUM_conversation_gossip-23" order="23" speaker="Marie" />
    <amr id="GUM_conversation_gossip-24" order="24" speaker="Marie" />
    <amr id="GUM_conversation_gossip-25" order="25" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-26" order="26" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-27" order="27" speaker="Marie" />
    <amr id="GUM_conversation_gossip-28" order="28" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-29" order="29" speaker="Marie" />
    <amr id="GUM_conversation_gossip-30" order="30" speaker="Marie" />
    <amr id="GUM_conversation_gossip-31" order="31" speaker="Marie" />
    <amr id="GUM_conversation_gossip-32" order="32" speaker="Marie" />
    <amr id="GUM_conversation_gossip-33" order="33" speaker="Marie" />
    <amr id="GUM_conversation_gossip-34" order="34" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-35" order="35" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-36" order="36" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-37" order="37" speaker="Marie" />
    <amr id="GUM_conversation_gossip-38" order="38" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-39" order="39" speaker="Marie" />
    <amr id="GUM_conversation_gossip-40" order="40" speaker="Marie" />
    <amr id="GUM_conversation_gossip-41" order="41" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-42" order="42" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-43" order="43" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-44" order="44" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-45" order="45" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-46" order="46" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-47" order="47" speaker="Marie" />
    <amr id="GUM_conversation_gossip-48" order="48" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-49" order="49" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-50" order="50" speaker="Marie" />
    <amr id="GUM_conversation_gossip-51" order="51" speaker="Marie" />
    <amr id="GUM_conversation_gossip-52" order="52" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-53" order="53" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-54" order="54" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-55" order="55" speaker="Marie" />
    <amr id="GUM_conversation_gossip-56" order="56" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-57" order="57" speaker="Marie" />
    <amr id="GUM_conversation_gossip-58" order="58" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-59" order="59" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-60" order="60" speaker="Marie" />
    <amr id="GUM_conversation_gossip-61" order="61" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-62" order="62" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-63" order="63" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-64" order="64" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-65" order="65" speaker="Marie" />
    <amr id="GUM_conversation_gossip-66" order="66" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-67" order="67" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-68" order="68" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-69" order="69" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-70" order="70" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-71" order="71" speaker="Marie" />
    <amr id="GUM_conversation_gossip-72" order="72" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-73" order="73" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-74" order="74" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-75" order="75" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-76" order="76" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-77" order="77" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-78" order="78" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-79" order="79" speaker="Marie" />
    <amr id="GUM_conversation_gossip-80" order="80" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-81" order="81" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-82" order="82" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-83" order="83" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-84" order="84" speaker="Marie" />
    <amr id="GUM_conversation_gossip-85" order="85" speaker="Marie" />
    <amr id="GUM_conversation_gossip-86" order="86" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-87" order="87" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-88" order="88" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-89" order="89" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-90" order="90" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-91" order="91" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-92" order="92" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-93" order="93" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-94" order="94" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-95" order="95" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-96" order="96" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-97" order="97" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-98" order="98" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-99" order="99" speaker="Marie" />
    <amr id="GUM_conversation_gossip-100" order="100" speaker="Marie" />
    <amr id="GUM_conversation_gossip-101" order="101" speaker="Marie" />
    <amr id="GUM_conversation_gossip-102" order="102" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-103" order="103" speaker="Marie" />
    <amr id="GUM_conversation_gossip-104" order="104" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-105" order="105" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-106" order="106" speaker="Marie" />
    <amr id="GUM_conversation_gossip-107" order="107" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-108" order="108" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-109" order="109" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-110" order="110" speaker="Marie" />
    <amr id="GUM_conversation_gossip-111" order="111" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-112" order="112" speaker="Marie" />
    <amr id="GUM_conversation_gossip-113" order="113" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-114" order="114" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-115" order="115" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-116" order="116" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-117" order="117" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-118" order="118" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-119" order="119" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-120" order="120" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-121" order="121" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-122" order="122" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-123" order="123" speaker="Kevin" />
    <amr id="GUM_conversation_gossip-124" order="124" speaker="Marie" />
    <amr id="GUM_conversation_gossip-125" order="125" speaker="Marie" />
    <amr id="GUM_conversation_gossip-126" order="126" speaker="Marie" />
    <amr id="GUM_conversation_gossip-127" order="127" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-128" order="128" speaker="Marie" />
    <amr id="GUM_conversation_gossip-129" order="129" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-130" order="130" speaker="Marie" />
    <amr id="GUM_conversation_gossip-131" order="131" speaker="Marie" />
    <amr id="GUM_conversation_gossip-132" order="132" speaker="Lisa" />
    <amr id="GUM_conversation_gossip-133" order="133" speaker="Marie" />
    <amr id="GUM_conversation_gossip-134" order="134" speaker="Marie" />
    <amr id="GUM_conversation_gossip-135" order="135" speaker="Lisa" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_conversation_gossip-1" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-2" variable="h2" concept="he" />
        <mention id="GUM_conversation_gossip-3" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-6" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-9" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-10" variable="c" concept="child" />
        <mention id="GUM_conversation_gossip-11" variable="h2" concept="he" />
        <mention id="GUM_conversation_gossip-13" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-14" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-17" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-21" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-22" variable="h2" concept="he" />
        <mention id="GUM_conversation_gossip-42" variable="p" concept="person" />
        <mention id="GUM_conversation_gossip-43" variable="y" concept="you" />
        <implicitrole id="GUM_conversation_gossip-50" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
        <mention id="GUM_conversation_gossip-79" variable="y" concept="you" />
        <mention id="GUM_conversation_gossip-80" variable="y" concept="you" />
        <mention id="GUM_conversation_gossip-81" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-83" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-84" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-86" variable="y" concept="you" />
        <mention id="GUM_conversation_gossip-96" variable="y" concept="you" />
        <mention id="GUM_conversation_gossip-97" variable="y" concept="you" />
        <mention id="GUM_conversation_gossip-98" variable="y" concept="you" />
        <mention id="GUM_conversation_gossip-99" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-101" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-103" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-104" variable="h2" concept="he" />
        <mention id="GUM_conversation_gossip-106" variable="h" concept="he" />
        <implicitrole id="GUM_conversation_gossip-107" parentvariable="s" parentconcept="sleep-01" argument="ARG0" />
        <implicitrole id="GUM_conversation_gossip-107" parentvariable="w" parentconcept="watch-01" argument="ARG0" />
        <mention id="GUM_conversation_gossip-115" variable="p" concept="person" />
        <mention id="GUM_conversation_gossip-116" variable="y" concept="you" />
        <mention id="GUM_conversation_gossip-122" variable="y" concept="you" />
        <mention id="GUM_conversation_gossip-127" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-128" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-129" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-131" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-135" variable="c" concept="child" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_conversation_gossip-2" variable="w" concept="we" />
        <mention id="GUM_conversation_gossip-43" variable="w" concept="we" />
        <mention id="GUM_conversation_gossip-128" variable="w" concept="we" />
        <mention id="GUM_conversation_gossip-133" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_conversation_gossip-2" variable="r2" concept="room" />
        <mention id="GUM_conversation_gossip-14" variable="t" concept="there" />
        <implicitrole id="GUM_conversation_gossip-128" parentvariable="t" parentconcept="take-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_conversation_gossip-2" variable="t" concept="take-01" />
        <mention id="GUM_conversation_gossip-128" variable="t" concept="take-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_conversation_gossip-2" variable="d" concept="date-entity" />
        <mention id="GUM_conversation_gossip-5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_conversation_gossip-2" variable="y" concept="you" />
        <mention id="GUM_conversation_gossip-4" variable="i" concept="i" />
        <mention id="GUM_conversation_gossip-6" variable="i" concept="i" />
        <mention id="GUM_conversation_gossip-7" variable="i" concept="i" />
        <mention id="GUM_conversation_gossip-10" variable="i" concept="i" />
        <mention id="GUM_conversation_gossip-28" variable="i" concept="i" />
        <mention id="GUM_conversation_gossip-34" variable="i" concept="i" />
        <mention id="GUM_conversation_gossip-35" variable="i" concept="i" />
        <mention id="GUM_conversation_gossip-38" variable="i" concept="i" />
        <mention id="GUM_conversation_gossip-88" variable="i" concept="i" />
        <mention id="GUM_conversation_gossip-92" variable="i" concept="i" />
        <mention id="GUM_conversation_gossip-110" variable="y" concept="you" />
        <mention id="GUM_conversation_gossip-112" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_conversation_gossip-7" variable="p" concept="person" />
        <mention id="GUM_conversation_gossip-51" variable="p" concept="person" />
        <mention id="GUM_conversation_gossip-125" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_conversation_gossip-11" variable="t" concept="temperature" />
        <mention id="GUM_conversation_gossip-12" variable="t" concept="that" />
        <implicitrole id="GUM_conversation_gossip-15" parentvariable="h" parentconcept="have-degree-91" argument="ARG1" />
        <implicitrole id="GUM_conversation_gossip-16" parentvariable="l" parentconcept="long-03" argument="ARG1" />
        <mention id="GUM_conversation_gossip-17" variable="f" concept="fever" />
        <mention id="GUM_conversation_gossip-20" variable="t" concept="that" />
        <mention id="GUM_conversation_gossip-22" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_conversation_gossip-16" variable="y" concept="you" />
        <mention id="GUM_conversation_gossip-19" variable="i" concept="i" />
        <mention id="GUM_conversation_gossip-22" variable="i" concept="i" />
        <mention id="GUM_conversation_gossip-24" variable="i" concept="i" />
        <mention id="GUM_conversation_gossip-33" variable="i" concept="i" />
        <mention id="GUM_conversation_gossip-47" variable="i" concept="i" />
        <mention id="GUM_conversation_gossip-100" variable="i" concept="i" />
        <mention id="GUM_conversation_gossip-110" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_conversation_gossip-21" variable="b" concept="brain" />
        <mention id="GUM_conversation_gossip-25" variable="b" concept="brain" />
        <mention id="GUM_conversation_gossip-28" variable="b" concept="brain" />
        <mention id="GUM_conversation_gossip-38" variable="b2" concept="brain" />
        <mention id="GUM_conversation_gossip-39" variable="i" concept="it" />
        <implicitrole id="GUM_conversation_gossip-40" parentvariable="s" parentconcept="stall-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_conversation_gossip-21" variable="d" concept="damage-01" />
        <mention id="GUM_conversation_gossip-25" variable="d" concept="damage-01" />
        <mention id="GUM_conversation_gossip-26" variable="t" concept="that" />
        <mention id="GUM_conversation_gossip-28" variable="d" concept="damage-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_conversation_gossip-22" variable="d" concept="doctor" />
        <mention id="GUM_conversation_gossip-22" variable="d2" concept="doctor" />
        <mention id="GUM_conversation_gossip-22" variable="p" concept="person" />
        <mention id="GUM_conversation_gossip-29" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-30" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-31" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_conversation_gossip-22" variable="u3" concept="up-to" />
        <mention id="GUM_conversation_gossip-23" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_conversation_gossip-29" variable="f" concept="fever" />
        <mention id="GUM_conversation_gossip-31" variable="f" concept="fever" />
        <implicitrole id="GUM_conversation_gossip-31" parentvariable="h2" parentconcept="help-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_conversation_gossip-30" variable="i" concept="it" />
        <mention id="GUM_conversation_gossip-31" variable="g" concept="good-04" />
        <mention id="GUM_conversation_gossip-34" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_conversation_gossip-35" variable="o" concept="or" />
        <mention id="GUM_conversation_gossip-36" variable="t" concept="that" />
        <mention id="GUM_conversation_gossip-38" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_conversation_gossip-35" variable="b" concept="body" />
        <mention id="GUM_conversation_gossip-38" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_conversation_gossip-36" variable="i" concept="it" />
        <mention id="GUM_conversation_gossip-38" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_conversation_gossip-37" variable="p" concept="person" />
        <mention id="GUM_conversation_gossip-41" variable="i" concept="i" />
        <mention id="GUM_conversation_gossip-45" variable="i" concept="i" />
        <mention id="GUM_conversation_gossip-48" variable="i" concept="i" />
        <mention id="GUM_conversation_gossip-81" variable="i" concept="i" />
        <mention id="GUM_conversation_gossip-82" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_conversation_gossip-45" variable="o" concept="one" />
        <mention id="GUM_conversation_gossip-48" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-49" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_conversation_gossip-52" variable="p" concept="person" />
        <mention id="GUM_conversation_gossip-53" variable="t" concept="that" />
        <mention id="GUM_conversation_gossip-53" variable="p" concept="person" />
        <mention id="GUM_conversation_gossip-54" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_conversation_gossip-55" variable="p" concept="person" />
        <mention id="GUM_conversation_gossip-56" variable="p" concept="person" />
        <mention id="GUM_conversation_gossip-57" variable="h2" concept="he" />
        <mention id="GUM_conversation_gossip-58" variable="h2" concept="he" />
        <mention id="GUM_conversation_gossip-60" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-61" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-62" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-63" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-64" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-65" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-65" variable="h2" concept="he" />
        <mention id="GUM_conversation_gossip-66" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-67" variable="h" concept="he" />
        <mention id="GUM_conversation_gossip-69" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_conversation_gossip-55" variable="m" concept="middle" />
        <mention id="GUM_conversation_gossip-56" variable="m" concept="middle" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_conversation_gossip-60" variable="a" concept="age-01" />
        <mention id="GUM_conversation_gossip-62" variable="a" concept="age-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_conversation_gossip-70" variable="w" concept="way" />
        <mention id="GUM_conversation_gossip-73" variable="w" concept="way" />
        <mention id="GUM_conversation_gossip-93" variable="w" concept="way" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_conversation_gossip-75" variable="s" concept="string-entity" />
        <mention id="GUM_conversation_gossip-76" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-26">
        <implicitrole id="GUM_conversation_gossip-81" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
        <mention id="GUM_conversation_gossip-82" variable="i2" concept="it" />
        <mention id="GUM_conversation_gossip-87" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_conversation_gossip-83" variable="d" concept="drink-01" />
        <mention id="GUM_conversation_gossip-85" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_conversation_gossip-93" variable="t" concept="they" />
        <mention id="GUM_conversation_gossip-94" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_conversation_gossip-93" variable="a" concept="allow-01" />
        <mention id="GUM_conversation_gossip-94" variable="a" concept="allow-01" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_conversation_gossip-99" variable="b" concept="bottle" />
        <mention id="GUM_conversation_gossip-107" variable="b" concept="bottle" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_conversation_gossip-99" variable="h2" concept="hand" />
        <mention id="GUM_conversation_gossip-107" variable="h" concept="hand" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_conversation_gossip-99" variable="t" concept="television" />
        <mention id="GUM_conversation_gossip-107" variable="t" concept="television" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_conversation_gossip-103" variable="g" concept="game" />
        <mention id="GUM_conversation_gossip-106" variable="g" concept="game" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_conversation_gossip-103" variable="w" concept="watch-01" />
        <mention id="GUM_conversation_gossip-105" variable="t" concept="that" />
        <mention id="GUM_conversation_gossip-106" variable="w" concept="watch-01" />
        <mention id="GUM_conversation_gossip-108" variable="t" concept="that" />
        <mention id="GUM_conversation_gossip-113" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_conversation_gossip-104" variable="p" concept="person" />
        <mention id="GUM_conversation_gossip-105" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_conversation_gossip-123" variable="s" concept="slobber-01" />
        <mention id="GUM_conversation_gossip-124" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_conversation_gossip-125" variable="d" concept="drool-01" />
        <mention id="GUM_conversation_gossip-126" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_conversation_gossip-131" variable="t2" concept="they" />
        <mention id="GUM_conversation_gossip-134" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_conversation_gossip-131" variable="t3" concept="thing" />
        <mention id="GUM_conversation_gossip-131" variable="t5" concept="tube" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
