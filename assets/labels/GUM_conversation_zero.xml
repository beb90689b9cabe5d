<document>
  <sentences docid="GUM_conversation_zero">
    <amr id="GUM_conversation_zero-1" order="1" speaker="Nathan" />
    <amr id="GUM_conversation_zero-2" order="2" speaker="Kathy" />
    <amr id="GUM_conversation_zero-3" order="3" speaker="Nathan" />
    <amr id="GUM_conversation_zero-4" order="4" speaker="Kathy" />
    <amr id="GUM_conversation_zero-5" order="5" speaker="Kathy" />
    <amr id="GUM_conversation_zero-6" order="6" speaker="Nathan" />
    <amr id="GUM_conversation_zero-7" order="7" speaker="Nathan" />
    <amr id="GUM_conversation_zero-8" order="8" speaker="Kathy" />
    <amr id="GUM_conversation_zero-9" order="9" speaker="Kathy" />
    <amr id="GUM_conversation_zero-10" order="10" speaker="Nathan" />
    <amr id="GUM_conversation_zero-11" order="11" speaker="Nathan" />
    <amr id="GUM_conversation_zero-12" order="12" speaker="Kathy" />
    <amr id="GUM_conversation_zero-13" order="13" speaker="Kathy" />
    <amr id="GUM_conversation_zero-14" order="14" speaker="Nathan" />
    <amr id="GUM_conversation_zero-15" order="15" speaker="Nathan" />
    <amr id="GUM_conversation_zero-16" order="16" speaker="Kathy" />
    <amr id="GUM_conversation_zero-17" order="17" speaker="Kathy" />
    <amr id="GUM_conversation_zero-18" order="18" speaker="Kathy" />
    <amr id="GUM_conversation_zero-19" order="19" speaker="Kathy" />
    <amr id="GUM_conversation_zero-20" order="20" speaker="Kathy" />
    <amr id="GUM_conversation_zero-21" order="21" speaker="Kathy" />
    <amr id="GUM_conversation_zero-22" order="22" speaker="Nathan" />
    <amr id="GUM_conversation_zero-23" order="23" speaker="Nathan" />
    <amr id="GUM_conversation_zero-24" order="24" speaker="Nathan" />
    <amr id="GUM_conversation_zero-25" order="25" speaker="Kathy" />
    <amr id="GUM_conversation_zero-26" order="26" speaker="Kathy" />
    <amr id="GUM_conversation_zero-27" order="27" speaker="Kathy" />
    <amr id="GUM_conversation_zero-28" order="28" speaker="Nathan" />
    <amr id="GUM_conversation_zero-29" order="29" speaker="Nathan" />
    <amr id="GUM_conversation_zero-30" order="30" speaker="Kathy" />
    <amr id="GUM_conversation_zero-31" order="31" speaker="Nathan" />
    <amr id="GUM_conversation_zero-32" order="32" speaker="Kathy" />
    <amr id="GUM_conversation_zero-33" order="33" speaker="Kathy" />
    <amr id="GUM_conversation_zero-34" order="34" speaker="Nathan" />
    <amr id="GUM_conversation_zero-35" order="35" speaker="Nathan" />
    <amr id="GUM_conversation_zero-36" order="36" speaker="Nathan" />
    <amr id="GUM_conversation_zero-37" order="37" speaker="Kathy" />
    <amr id="GUM_conversation_zero-38" order="38" speaker="Nathan" />
    <amr id="GUM_conversation_zero-39" order="39" speaker="Kathy" />
    <amr id="GUM_conversation_zero-40" order="40" speaker="Kathy" />
    <amr id="GUM_conversation_zero-41" order="41" speaker="Kathy" />
    <amr id="GUM_conversation_zero-42" order="42" speaker="Nathan" />
    <amr id="GUM_conversation_zero-43" order="43" speaker="Kathy" />
    <amr id="GUM_conversation_zero-44" order="44" speaker="Kathy" />
    <amr id="GUM_conversation_zero-45" order="45" speaker="Nathan" />
    <amr id="GUM_conversation_zero-46" order="46" speaker="Kathy" />
    <amr id="GUM_conversation_zero-47" order="47" speaker="Nathan" />
    <amr id="GUM_conversation_zero-48" order="48" speaker="Nathan" />
    <amr id="GUM_conversation_zero-49" order="49" speaker="Kathy" />
    <amr id="GUM_conversation_zero-50" order="50" speaker="Kathy" />
    <amr id="GUM_conversation_zero-51" order="51" speaker="Nathan" />
    <amr id="GUM_conversation_zero-52" order="52" speaker="Nathan" />
    <amr id="GUM_conversation_zero-53" order="53" speaker="Kathy" />
    <amr id="GUM_conversation_zero-54" order="54" speaker="Nathan" />
    <amr id="GUM_conversation_zero-55" order="55" speaker="Kathy" />
    <amr id="GUM_conversation_zero-56" order="56" speaker="Kathy" />
    <amr id="GUM_conversation_zero-57" order="57" speaker="Kathy" />
    <amr id="GUM_conversation_zero-58" order="58" speaker="Kathy" />
    <amr id="GUM_conversation_zero-59" order="59" speaker="Kathy" />
    <amr id="GUM_conversation_zero-60" order="60" speaker="Nathan" />
    <amr id="GUM_conversation_zero-61" order="61" speaker="Nathan" />
    <amr id="GUM_conversation_zero-62" order="62" speaker="Kathy" />
    <amr id="GUM_conversation_zero-63" order="63" speaker="Nathan" />
    <amr id="GUM_conversation_zero-64" order="64" speaker="Nathan" />
    <amr id="GUM_conversation_zero-65" order="65" speaker="Nathan" />
    <amr id="GUM_conversation_zero-66" order="66" speaker="Nathan" />
    <amr id="GUM_conversation_zero-67" order="67" speaker="Kathy" />
    <amr id="GUM_conversation_zero-68" order="68" speaker="Nathan" />
    <amr id="GUM_conversation_zero-69" order="69" speaker="Nathan" />
    <amr id="GUM_conversation_zero-70" order="70" speaker="Kathy" />
    <amr id="GUM_conversation_zero-71" order="71" speaker="Nathan" />
    <amr id="GUM_conversation_zero-72" order="72" speaker="Kathy" />
    <amr id="GUM_conversation_zero-73" order="73" speaker="Nathan" />
    <amr id="GUM_conversation_zero-74" order="74" speaker="Kathy" />
    <amr id="GUM_conversation_zero-75" order="75" speaker="Nathan" />
    <amr id="GUM_conversation_zero-76" order="76" speaker="Kathy" />
    <amr id="GUM_conversation_zero-77" order="77" speaker="Nathan" />
    <amr id="GUM_conversation_zero-78" order="78" speaker="Kathy" />
    <amr id="GUM_conversation_zero-79" order="79" speaker="Nathan" />
    <amr id="GUM_conversation_zero-80" order="80" speaker="Nathan" />
    <amr id="GUM_conversation_zero-81" order="81" speaker="Kathy" />
    <amr id="GUM_conversation_zero-82" order="82" speaker="Kathy" />
    <amr id="GUM_conversation_zero-83" order="83" speaker="Kathy" />
    <amr id="GUM_conversation_zero-84" order="84" speaker="Nathan" />
    <amr id="GUM_conversation_zero-85" order="85" speaker="Kathy" />
    <amr id="GUM_conversation_zero-86" order="86" speaker="Kathy" />
    <amr id="GUM_conversation_zero-87" order="87" speaker="Nathan" />
    <amr id="GUM_conversation_zero-88" order="88" speaker="Kathy" />
    <amr id="GUM_conversation_zero-89" order="89" speaker="Nathan" />
    <amr id="GUM_conversation_zero-90" order="90" speaker="Nathan" />
    <amr id="GUM_conversation_zero-91" order="91" speaker="Kathy" />
    <amr id="GUM_conversation_zero-92" order="92" speaker="Nathan" />
    <amr id="GUM_conversation_zero-93" order="93" speaker="Nathan" />
    <amr id="GUM_conversation_zero-94" order="94" speaker="Nathan" />
    <amr id="GUM_conversation_zero-95" order="95" speaker="Kathy" />
    <amr id="GUM_conversation_zero-96" order="96" speaker="Kathy" />
    <amr id="GUM_conversation_zero-97" order="97" speaker="Nathan" />
    <amr id="GUM_conversation_zero-98" order="98" speaker="Kathy" />
    <amr id="GUM_conversation_zero-99" order="99" speaker="Kathy" />
    <amr id="GUM_conversation_zero-100" order="100" speaker="Kathy" />
    <amr id="GUM_conversation_zero-101" order="101" speaker="Nathan" />
    <amr id="GUM_conversation_zero-102" order="102" speaker="Kathy" />
    <amr id="GUM_conversation_zero-103" order="103" speaker="Nathan" />
    <amr id="GUM_conversation_zero-104" order="104" speaker="Kathy" />
    <amr id="GUM_conversation_zero-105" order="105" speaker="Kathy" />
    <amr id="GUM_conversation_zero-106" order="106" speaker="Nathan" />
    <amr id="GUM_conversation_zero-107" order="107" speaker="Kathy" />
    <amr id="GUM_conversation_zero-108" order="108" speaker="Kathy" />
    <amr id="GUM_conversation_zero-109" order="109" speaker="Kathy" />
    <amr id="GUM_conversation_zero-110" order="110" speaker="Kathy" />
    <amr id="GUM_conversation_zero-111" order="111" speaker="Nathan" />
    <amr id="GUM_conversation_zero-112" order="112" speaker="Nathan" />
    <amr id="GUM_conversation_zero-113" order="113" speaker="Kathy" />
    <amr id="GUM_conversation_zero-114" order="114" speaker="Nathan" />
    <amr id="GUM_conversation_zero-115" order="115" speaker="Nathan" />
    <amr id="GUM_conversation_zero-116" order="116" speaker="Kathy" />
    <amr id="GUM_conversation_zero-117" order="117" speaker="Kathy" />
    <amr id="GUM_conversation_zero-118" order="118" speaker="Nathan" />
    <amr id="GUM_conversation_zero-119" order="119" speaker="Nathan" />
    <amr id="GUM_conversation_zero-120" order="120" speaker="Nathan" />
    <amr id="GUM_conversation_zero-121" order="121" speaker="Nathan" />
    <amr id="GUM_conversation_zero-122" order="122" speaker="Kathy" />
    <amr id="GUM_conversation_zero-123" order="123" speaker="Nathan" />
    <amr id="GUM_conversation_zero-124" order="124" speaker="Nathan" />
    <amr id="GUM_conversation_zero-125" order="125" speaker="Nathan" />
    <amr id="GUM_conversation_zero-126" order="126" speaker="Nathan" />
    <amr id="GUM_conversation_zero-127" order="127" speaker="Kathy" />
    <amr id="GUM_conversation_zero-128" order="128" speaker="Nathan" />
    <amr id="GUM_conversation_zero-129" order="129" speaker="Kathy" />
    <amr id="GUM_conversation_zero-130" order="130" speaker="Nathan" />
    <amr id="GUM_conversation_zero-131" order="131" speaker="Nathan" />
    <amr id="GUM_conversation_zero-132" order="132" speaker="Nathan" />
    <amr id="GUM_conversation_zero-133" order="133" speaker="Nathan" />
    <amr id="GUM_conversation_zero-134" order="134" speaker="Kathy" />
    <amr id="GUM_conversation_zero-135" order="135" speaker="Nathan" />
    <amr id="GUM_conversation_zero-136" order="136" speaker="Kathy" />
    <amr id="GUM_conversation_zero-137" order="137" speaker="Nathan" />
    <amr id="GUM_conversation_zero-138" order="138" speaker="Kathy" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_conversation_zero-1" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-6" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-8" variable="y" concept="you" />
        <mention id="GUM_conversation_zero-10" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-11" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-12" variable="y" concept="you" />
        <mention id="GUM_conversation_zero-13" variable="y" concept="you" />
        <mention id="GUM_conversation_zero-13" variable="y2" concept="you" />
        <mention id="GUM_conversation_zero-14" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-21" variable="p" concept="person" />
        <mention id="GUM_conversation_zero-26" variable="y" concept="you" />
        <mention id="GUM_conversation_zero-27" variable="p" concept="person" />
        <mention id="GUM_conversation_zero-34" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-35" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-46" variable="y" concept="you" />
        <mention id="GUM_conversation_zero-53" variable="y" concept="you" />
        <mention id="GUM_conversation_zero-56" variable="y" concept="you" />
        <mention id="GUM_conversation_zero-57" variable="y" concept="you" />
        <mention id="GUM_conversation_zero-60" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-63" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-67" variable="y" concept="you" />
        <mention id="GUM_conversation_zero-73" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-80" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-81" variable="y" concept="you" />
        <mention id="GUM_conversation_zero-84" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-92" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-93" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-94" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-95" variable="y" concept="you" />
        <mention id="GUM_conversation_zero-107" variable="y" concept="you" />
        <mention id="GUM_conversation_zero-117" variable="y" concept="you" />
        <mention id="GUM_conversation_zero-122" variable="y" concept="you" />
        <mention id="GUM_conversation_zero-130" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-132" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-133" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_conversation_zero-1" variable="t" concept="that" />
        <implicitrole id="GUM_conversation_zero-6" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_conversation_zero-5" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-7" variable="y" concept="you" />
        <implicitrole id="GUM_conversation_zero-21" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="GUM_conversation_zero-27" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="GUM_conversation_zero-28" variable="y" concept="you" />
        <mention id="GUM_conversation_zero-29" variable="y" concept="you" />
        <mention id="GUM_conversation_zero-30" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-32" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-44" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-50" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-52" variable="y" concept="you" />
        <mention id="GUM_conversation_zero-59" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-61" variable="y" concept="you" />
        <mention id="GUM_conversation_zero-62" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-63" variable="y" concept="you" />
        <mention id="GUM_conversation_zero-69" variable="y" concept="you" />
        <mention id="GUM_conversation_zero-72" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-75" variable="y" concept="you" />
        <mention id="GUM_conversation_zero-80" variable="y" concept="you" />
        <mention id="GUM_conversation_zero-82" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-83" variable="i" concept="i" />
        <mention id="GUM_conversation_zero-87" variable="y" concept="you" />
        <mention id="GUM_conversation_zero-101" variable="y" concept="you" />
        <mention id="GUM_conversation_zero-103" variable="y" concept="you" />
        <mention id="GUM_conversation_zero-108" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_zero-120" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="GUM_conversation_zero-132" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_conversation_zero-11" variable="v" concept="variable" />
        <mention id="GUM_conversation_zero-13" variable="v" concept="variable" />
        <mention id="GUM_conversation_zero-31" variable="v" concept="variable" />
        <mention id="GUM_conversation_zero-31" variable="v2" concept="variable" />
        <mention id="GUM_conversation_zero-31" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_conversation_zero-11" variable="s2" concept="square-01" />
        <mention id="GUM_conversation_zero-13" variable="s2" concept="square-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_conversation_zero-11" variable="r" concept="root" />
        <mention id="GUM_conversation_zero-13" variable="r" concept="root" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_conversation_zero-11" variable="g" concept="get-01" />
        <implicitrole id="GUM_conversation_zero-12" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_conversation_zero-12" variable="h" concept="here" />
        <mention id="GUM_conversation_zero-13" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_conversation_zero-12" variable="b" concept="bring-01" />
        <mention id="GUM_conversation_zero-13" variable="b" concept="bring-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_conversation_zero-14" variable="r" concept="root" />
        <mention id="GUM_conversation_zero-15" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_conversation_zero-15" variable="v" concept="variable" />
        <mention id="GUM_conversation_zero-16" variable="v" concept="variable" />
        <mention id="GUM_conversation_zero-81" variable="s" concept="string-entity" />
        <mention id="GUM_conversation_zero-81" variable="v" concept="variable" />
        <mention id="GUM_conversation_zero-88" variable="v" concept="variable" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_conversation_zero-15" variable="r" concept="root" />
        <mention id="GUM_conversation_zero-20" variable="r" concept="root" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_conversation_zero-17" variable="t" concept="thing" />
        <mention id="GUM_conversation_zero-19" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_conversation_zero-23" variable="p" concept="person" />
        <mention id="GUM_conversation_zero-24" variable="s2" concept="she" />
        <mention id="GUM_conversation_zero-26" variable="s" concept="she" />
        <mention id="GUM_conversation_zero-27" variable="s2" concept="she" />
        <mention id="GUM_conversation_zero-28" variable="s2" concept="she" />
        <mention id="GUM_conversation_zero-32" variable="s" concept="she" />
        <mention id="GUM_conversation_zero-33" variable="s" concept="she" />
        <mention id="GUM_conversation_zero-114" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_conversation_zero-29" variable="s" concept="somebody" />
        <mention id="GUM_conversation_zero-30" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_conversation_zero-31" variable="r2" concept="root" />
        <mention id="GUM_conversation_zero-53" variable="r" concept="root" />
        <mention id="GUM_conversation_zero-67" variable="r2" concept="root" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_conversation_zero-36" variable="o" concept="one" />
        <mention id="GUM_conversation_zero-38" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_conversation_zero-42" variable="f" concept="fraction-01" />
        <implicitrole id="GUM_conversation_zero-43" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
        <mention id="GUM_conversation_zero-44" variable="f" concept="fraction" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_conversation_zero-46" variable="r" concept="root" />
        <mention id="GUM_conversation_zero-56" variable="r" concept="root" />
        <mention id="GUM_conversation_zero-56" variable="r2" concept="root" />
        <mention id="GUM_conversation_zero-57" variable="r" concept="root" />
        <mention id="GUM_conversation_zero-57" variable="r2" concept="root" />
        <mention id="GUM_conversation_zero-61" variable="r" concept="root" />
        <mention id="GUM_conversation_zero-67" variable="r" concept="root" />
        <mention id="GUM_conversation_zero-69" variable="r" concept="root" />
        <mention id="GUM_conversation_zero-69" variable="r2" concept="root" />
        <mention id="GUM_conversation_zero-73" variable="r" concept="root" />
        <mention id="GUM_conversation_zero-96" variable="r" concept="root" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_conversation_zero-47" variable="o" concept="one" />
        <mention id="GUM_conversation_zero-48" variable="o" concept="one" />
        <mention id="GUM_conversation_zero-78" variable="o" concept="one" />
        <mention id="GUM_conversation_zero-79" variable="o" concept="one" />
        <mention id="GUM_conversation_zero-80" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_conversation_zero-57" variable="a" concept="and" />
        <mention id="GUM_conversation_zero-59" variable="i2" concept="it" />
        <mention id="GUM_conversation_zero-59" variable="t" concept="that" />
        <mention id="GUM_conversation_zero-60" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_conversation_zero-59" variable="w" concept="want-01" />
        <implicitrole id="GUM_conversation_zero-60" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_conversation_zero-63" variable="w" concept="we" />
        <mention id="GUM_conversation_zero-65" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_conversation_zero-67" variable="i" concept="it" />
        <mention id="GUM_conversation_zero-67" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_conversation_zero-67" variable="q" concept="quotient-of" />
        <mention id="GUM_conversation_zero-69" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_conversation_zero-69" variable="q" concept="quotient-of" />
        <mention id="GUM_conversation_zero-71" variable="t2" concept="that" />
        <mention id="GUM_conversation_zero-71" variable="r" concept="root" />
        <mention id="GUM_conversation_zero-74" variable="t" concept="that" />
        <mention id="GUM_conversation_zero-74" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_conversation_zero-71" variable="t" concept="that" />
        <mention id="GUM_conversation_zero-72" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_conversation_zero-75" variable="q" concept="quotient-of" />
        <mention id="GUM_conversation_zero-77" variable="q" concept="quotient-of" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_conversation_zero-81" variable="r" concept="root" />
        <mention id="GUM_conversation_zero-81" variable="r2" concept="root" />
        <mention id="GUM_conversation_zero-82" variable="r2" concept="root" />
        <mention id="GUM_conversation_zero-87" variable="r2" concept="root" />
        <mention id="GUM_conversation_zero-87" variable="r" concept="root" />
        <mention id="GUM_conversation_zero-96" variable="r2" concept="root" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_conversation_zero-88" variable="r" concept="root" />
        <mention id="GUM_conversation_zero-96" variable="r5" concept="root" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_conversation_zero-91" variable="r" concept="right-06" />
        <mention id="GUM_conversation_zero-92" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_conversation_zero-91" variable="t" concept="that" />
        <mention id="GUM_conversation_zero-99" variable="t" concept="that" />
        <mention id="GUM_conversation_zero-100" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_conversation_zero-101" variable="t" concept="that" />
        <mention id="GUM_conversation_zero-101" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_conversation_zero-103" variable="r" concept="root" />
        <mention id="GUM_conversation_zero-103" variable="r2" concept="root" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_conversation_zero-105" variable="t" concept="test-01" />
        <mention id="GUM_conversation_zero-107" variable="i" concept="it" />
        <mention id="GUM_conversation_zero-108" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_conversation_zero-110" variable="o" concept="one" />
        <mention id="GUM_conversation_zero-111" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_conversation_zero-110" variable="p" concept="product-of" />
        <implicitrole id="GUM_conversation_zero-113" parentvariable="e" parentconcept="equal-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_conversation_zero-110" variable="v" concept="variable" />
        <mention id="GUM_conversation_zero-110" variable="v2" concept="variable" />
        <mention id="GUM_conversation_zero-113" variable="v" concept="variable" />
        <mention id="GUM_conversation_zero-115" variable="v" concept="variable" />
        <mention id="GUM_conversation_zero-119" variable="v" concept="variable" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_conversation_zero-117" variable="t" concept="that" />
        <mention id="GUM_conversation_zero-117" variable="t2" concept="that" />
        <mention id="GUM_conversation_zero-118" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_conversation_zero-120" variable="t" concept="this" />
        <mention id="GUM_conversation_zero-121" variable="i" concept="it" />
        <mention id="GUM_conversation_zero-124" variable="i" concept="it" />
        <mention id="GUM_conversation_zero-126" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_conversation_zero-122" variable="i" concept="it" />
        <mention id="GUM_conversation_zero-123" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_conversation_zero-123" variable="w" concept="waste-01" />
        <implicitrole id="GUM_conversation_zero-124" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_conversation_zero-128" variable="a" concept="and" />
        <mention id="GUM_conversation_zero-130" variable="t" concept="that" />
        <mention id="GUM_conversation_zero-130" variable="t4" concept="they" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_conversation_zero-133" variable="e" concept="equal-01" />
        <mention id="GUM_conversation_zero-134" variable="t" concept="that" />
        <mention id="GUM_conversation_zero-135" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
