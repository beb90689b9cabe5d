<document>
  <sentences docid="GUM_conversation_atoms">
    <amr id="GUM_conversation_atoms-1" order="1" speaker="Phil" />
    <amr id="GUM_conversation_atoms-2" order="2" speaker="Phil" />
    <amr id="GUM_conversation_atoms-3" order="3" speaker="Phil" />
    <amr id="GUM_conversation_atoms-4" order="4" speaker="Phil" />
    <amr id="GUM_conversation_atoms-5" order="5" speaker="Phil" />
    <amr id="GUM_conversation_atoms-6" order="6" speaker="Phil" />
    <amr id="GUM_conversation_atoms-7" order="7" speaker="Phil" />
    <amr id="GUM_conversation_atoms-8" order="8" speaker="Phil" />
    <amr id="GUM_conversation_atoms-9" order="9" speaker="Phil" />
    <amr id="GUM_conversation_atoms-10" order="10" speaker="Phil" />
    <amr id="GUM_conversation_atoms-11" order="11" speaker="Phil" />
    <amr id="GUM_conversation_atoms-12" order="12" speaker="Phil" />
    <amr id="GUM_conversation_atoms-13" order="13" speaker="Phil" />
    <amr id="GUM_conversation_atoms-14" order="14" speaker="Phil" />
    <amr id="GUM_conversation_atoms-15" order="15" speaker="Phil" />
    <amr id="GUM_conversation_atoms-16" order="16" speaker="Phil" />
    <amr id="GUM_conversation_atoms-17" order="17" speaker="Phil" />
    <amr id="GUM_conversation_atoms-18" order="18" speaker="Phil" />
    <amr id="GUM_conversation_atoms-19" order="19" speaker="Phil" />
    <amr id="GUM_conversation_atoms-20" order="20" speaker="Phil" />
    <amr id="GUM_conversation_atoms-21" order="21" speaker="Phil" />
    <amr id="GUM_conversation_atoms-22" order="22" speaker="Phil" />
    <amr id="GUM_conversation_atoms-23" order="23" speaker="Phil" />
    <amr id="GUM_conversation_atoms-24" order="24" speaker="Phil" />
    <amr id="GUM_conversation_atoms-25" order="25" speaker="Many" />
    <amr id="GUM_conversation_atoms-26" order="26" speaker="Phil" />
    <amr id="GUM_conversation_atoms-27" order="27" speaker="Phil" />
    <amr id="GUM_conversation_atoms-28" order="28" speaker="Phil" />
    <amr id="GUM_conversation_atoms-29" order="29" speaker="Aud" />
    <amr id="GUM_conversation_atoms-30" order="30" speaker="Phil" />
    <amr id="GUM_conversation_atoms-31" order="31" speaker="Phil" />
    <amr id="GUM_conversation_atoms-32" order="32" speaker="Phil" />
    <amr id="GUM_conversation_atoms-33" order="33" speaker="Phil" />
    <amr id="GUM_conversation_atoms-34" order="34" speaker="Phil" />
    <amr id="GUM_conversation_atoms-35" order="35" speaker="Phil" />
    <amr id="GUM_conversation_atoms-36" order="36" speaker="Phil" />
    <amr id="GUM_conversation_atoms-37" order="37" speaker="Phil" />
    <amr id="GUM_conversation_atoms-38" order="38" speaker="Phil" />
    <amr id="GUM_conversation_atoms-39" order="39" speaker="Phil" />
    <amr id="GUM_conversation_atoms-40" order="40" speaker="Phil" />
    <amr id="GUM_conversation_atoms-41" order="41" speaker="Many" />
    <amr id="GUM_conversation_atoms-42" order="42" speaker="Phil" />
    <amr id="GUM_conversation_atoms-43" order="43" speaker="Phil" />
    <amr id="GUM_conversation_atoms-44" order="44" speaker="Aud" />
    <amr id="GUM_conversation_atoms-45" order="45" speaker="Phil" />
    <amr id="GUM_conversation_atoms-46" order="46" speaker="Phil" />
    <amr id="GUM_conversation_atoms-47" order="47" speaker="Phil" />
    <amr id="GUM_conversation_atoms-48" order="48" speaker="Phil" />
    <amr id="GUM_conversation_atoms-49" order="49" speaker="Many" />
    <amr id="GUM_conversation_atoms-50" order="50" speaker="Phil" />
    <amr id="GUM_conversation_atoms-51" order="51" speaker="Phil" />
    <amr id="GUM_conversation_atoms-52" order="52" speaker="Phil" />
    <amr id="GUM_conversation_atoms-53" order="53" speaker="Phil" />
    <amr id="GUM_conversation_atoms-54" order="54" speaker="Aud" />
    <amr id="GUM_conversation_atoms-55" order="55" speaker="Phil" />
    <amr id="GUM_conversation_atoms-56" order="56" speaker="Phil" />
    <amr id="GUM_conversation_atoms-57" order="57" speaker="Phil" />
    <amr id="GUM_conversation_atoms-58" order="58" speaker="Phil" />
    <amr id="GUM_conversation_atoms-59" order="59" speaker="Phil" />
    <amr id="GUM_conversation_atoms-60" order="60" speaker="Phil" />
    <amr id="GUM_conversation_atoms-61" order="61" speaker="Phil" />
    <amr id="GUM_conversation_atoms-62" order="62" speaker="Phil" />
    <amr id="GUM_conversation_atoms-63" order="63" speaker="Phil" />
    <amr id="GUM_conversation_atoms-64" order="64" speaker="Aud" />
    <amr id="GUM_conversation_atoms-65" order="65" speaker="Phil" />
    <amr id="GUM_conversation_atoms-66" order="66" speaker="Phil" />
    <amr id="GUM_conversation_atoms-67" order="67" speaker="Phil" />
    <amr id="GUM_conversation_atoms-68" order="68" speaker="Phil" />
    <amr id="GUM_conversation_atoms-69" order="69" speaker="Aud1" />
    <amr id="GUM_conversation_atoms-70" order="70" speaker="Aud2" />
    <amr id="GUM_conversation_atoms-71" order="71" speaker="Phil" />
    <amr id="GUM_conversation_atoms-72" order="72" speaker="Phil" />
    <amr id="GUM_conversation_atoms-73" order="73" speaker="Phil" />
    <amr id="GUM_conversation_atoms-74" order="74" speaker="Many" />
    <amr id="GUM_conversation_atoms-75" order="75" speaker="Phil" />
    <amr id="GUM_conversation_atoms-76" order="76" speaker="Phil" />
    <amr id="GUM_conversation_atoms-77" order="77" speaker="Phil" />
    <amr id="GUM_conversation_atoms-78" order="78" speaker="Phil" />
    <amr id="GUM_conversation_atoms-79" order="79" speaker="Phil" />
    <amr id="GUM_conversation_atoms-80" order="80" speaker="Phil" />
    <amr id="GUM_conversation_atoms-81" order="81" speaker="Phil" />
    <amr id="GUM_conversation_atoms-82" order="82" speaker="Phil" />
    <amr id="GUM_conversation_atoms-83" order="83" speaker="Phil" />
    <amr id="GUM_conversation_atoms-84" order="84" speaker="Phil" />
    <amr id="GUM_conversation_atoms-85" order="85" speaker="Phil" />
    <amr id="GUM_conversation_atoms-86" order="86" speaker="Phil" />
    <amr id="GUM_conversation_atoms-87" order="87" speaker="Phil" />
    <amr id="GUM_conversation_atoms-88" order="88" speaker="Many" />
    <amr id="GUM_conversation_atoms-89" order="89" speaker="Phil" />
    <amr id="GUM_conversation_atoms-90" order="90" speaker="Phil" />
    <amr id="GUM_conversation_atoms-91" order="91" speaker="Phil" />
    <amr id="GUM_conversation_atoms-92" order="92" speaker="Phil" />
    <amr id="GUM_conversation_atoms-93" order="93" speaker="Phil" />
    <amr id="GUM_conversation_atoms-94" order="94" speaker="Phil" />
    <amr id="GUM_conversation_atoms-95" order="95" speaker="Aud1" />
    <amr id="GUM_conversation_atoms-96" order="96" speaker="Aud3" />
    <amr id="GUM_conversation_atoms-97" order="97" speaker="Phil" />
    <amr id="GUM_conversation_atoms-98" order="98" speaker="Phil" />
    <amr id="GUM_conversation_atoms-99" order="99" speaker="Phil" />
    <amr id="GUM_conversation_atoms-100" order="100" speaker="Phil" />
    <amr id="GUM_conversation_atoms-101" order="101" speaker="Phil" />
    <amr id="GUM_conversation_atoms-102" order="102" speaker="Phil" />
    <amr id="GUM_conversation_atoms-103" order="103" speaker="Phil" />
    <amr id="GUM_conversation_atoms-104" order="104" speaker="Phil" />
    <amr id="GUM_conversation_atoms-105" order="105" speaker="Many" />
    <amr id="GUM_conversation_atoms-106" order="106" speaker="Phil" />
    <amr id="GUM_conversation_atoms-107" order="107" speaker="Phil" />
    <amr id="GUM_conversation_atoms-108" order="108" speaker="Phil" />
    <amr id="GUM_conversation_atoms-109" order="109" speaker="Phil" />
    <amr id="GUM_conversation_atoms-110" order="110" speaker="Phil" />
    <amr id="GUM_conversation_atoms-111" order="111" speaker="Phil" />
    <amr id="GUM_conversation_atoms-112" order="112" speaker="Phil" />
    <amr id="GUM_conversation_atoms-113" order="113" speaker="Phil" />
    <amr id="GUM_conversation_atoms-114" order="114" speaker="Phil" />
    <amr id="GUM_conversation_atoms-115" order="115" speaker="Many" />
    <amr id="GUM_conversation_atoms-116" order="116" speaker="Phil" />
    <amr id="GUM_conversation_atoms-117" order="117" speaker="Phil" />
    <amr id="GUM_conversation_atoms-118" order="118" speaker="Phil" />
    <amr id="GUM_conversation_atoms-119" order="119" speaker="Aud1" />
    <amr id="GUM_conversation_atoms-120" order="120" speaker="Aud2" />
    <amr id="GUM_conversation_atoms-121" order="121" speaker="Phil" />
    <amr id="GUM_conversation_atoms-122" order="122" speaker="Phil" />
    <amr id="GUM_conversation_atoms-123" order="123" speaker="Phil" />
    <amr id="GUM_conversation_atoms-124" order="124" speaker="Phil" />
    <amr id="GUM_conversation_atoms-125" order="125" speaker="Phil" />
    <amr id="GUM_conversation_atoms-126" order="126" speaker="Aud" />
    <amr id="GUM_conversation_atoms-127" order="127" speaker="Phil" />
    <amr id="GUM_conversation_atoms-128" order="128" speaker="Phil" />
    <amr id="GUM_conversation_atoms-129" order="129" speaker="Phil" />
    <amr id="GUM_conversation_atoms-130" order="130" speaker="Phil" />
    <amr id="GUM_conversation_atoms-131" order="131" speaker="Phil" />
    <amr id="GUM_conversation_atoms-132" order="132" speaker="Phil" />
    <amr id="GUM_conversation_atoms-133" order="133" speaker="Aud1" />
    <amr id="GUM_conversation_atoms-134" order="134" speaker="Aud2" />
    <amr id="GUM_conversation_atoms-135" order="135" speaker="Phil" />
    <amr id="GUM_conversation_atoms-136" order="136" speaker="Phil" />
    <amr id="GUM_conversation_atoms-137" order="137" speaker="Phil" />
    <amr id="GUM_conversation_atoms-138" order="138" speaker="Phil" />
    <amr id="GUM_conversation_atoms-139" order="139" speaker="Phil" />
    <amr id="GUM_conversation_atoms-140" order="140" speaker="Aud1" />
    <amr id="GUM_conversation_atoms-141" order="141" speaker="Aud2" />
    <amr id="GUM_conversation_atoms-142" order="142" speaker="Phil" />
    <amr id="GUM_conversation_atoms-143" order="143" speaker="Phil" />
    <amr id="GUM_conversation_atoms-144" order="144" speaker="Aud1" />
    <amr id="GUM_conversation_atoms-145" order="145" speaker="Aud2" />
    <amr id="GUM_conversation_atoms-146" order="146" speaker="Phil" />
    <amr id="GUM_conversation_atoms-147" order="147" speaker="Phil" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_conversation_atoms-2" variable="f" concept="folk" />
        <mention id="GUM_conversation_atoms-4" variable="y" concept="you" />
        <implicitrole id="GUM_conversation_atoms-4" parentvariable="w" parentconcept="wonder-01" argument="ARG0" />
        <mention id="GUM_conversation_atoms-6" variable="y" concept="you" />
        <mention id="GUM_conversation_atoms-7" variable="y" concept="you" />
        <mention id="GUM_conversation_atoms-11" variable="y2" concept="you" />
        <mention id="GUM_conversation_atoms-14" variable="y" concept="you" />
        <mention id="GUM_conversation_atoms-23" variable="g" concept="guy" />
        <mention id="GUM_conversation_atoms-27" variable="y" concept="you" />
        <mention id="GUM_conversation_atoms-28" variable="y" concept="you" />
        <mention id="GUM_conversation_atoms-29" variable="w" concept="we" />
        <mention id="GUM_conversation_atoms-30" variable="y" concept="you" />
        <mention id="GUM_conversation_atoms-31" variable="y" concept="you" />
        <mention id="GUM_conversation_atoms-42" variable="y" concept="you" />
        <mention id="GUM_conversation_atoms-60" variable="f" concept="folk" />
        <implicitrole id="GUM_conversation_atoms-60" parentvariable="s2" parentconcept="show-01" argument="ARG2" />
        <mention id="GUM_conversation_atoms-62" variable="e" concept="everybody" />
        <mention id="GUM_conversation_atoms-68" variable="f" concept="folk" />
        <implicitrole id="GUM_conversation_atoms-76" parentvariable="c" parentconcept="count-01" argument="ARG0" />
        <mention id="GUM_conversation_atoms-83" variable="y" concept="you" />
        <mention id="GUM_conversation_atoms-85" variable="y" concept="you" />
        <mention id="GUM_conversation_atoms-100" variable="e" concept="everybody" />
        <mention id="GUM_conversation_atoms-103" variable="p" concept="person" />
        <mention id="GUM_conversation_atoms-106" variable="y" concept="you" />
        <mention id="GUM_conversation_atoms-127" variable="y" concept="you" />
        <mention id="GUM_conversation_atoms-135" variable="y" concept="you" />
        <mention id="GUM_conversation_atoms-136" variable="y" concept="you" />
        <mention id="GUM_conversation_atoms-137" variable="y" concept="you" />
        <mention id="GUM_conversation_atoms-139" variable="y" concept="you" />
        <mention id="GUM_conversation_atoms-142" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_conversation_atoms-4" variable="i" concept="i" />
        <mention id="GUM_conversation_atoms-4" variable="i2" concept="i" />
        <mention id="GUM_conversation_atoms-5" variable="i" concept="i" />
        <mention id="GUM_conversation_atoms-6" variable="i" concept="i" />
        <mention id="GUM_conversation_atoms-7" variable="i" concept="i" />
        <mention id="GUM_conversation_atoms-14" variable="i2" concept="i" />
        <mention id="GUM_conversation_atoms-18" variable="i" concept="i" />
        <mention id="GUM_conversation_atoms-30" variable="i" concept="i" />
        <mention id="GUM_conversation_atoms-31" variable="i2" concept="i" />
        <mention id="GUM_conversation_atoms-42" variable="i" concept="i" />
        <mention id="GUM_conversation_atoms-56" variable="i" concept="i" />
        <mention id="GUM_conversation_atoms-57" variable="i" concept="i" />
        <mention id="GUM_conversation_atoms-60" variable="i" concept="i" />
        <mention id="GUM_conversation_atoms-61" variable="i" concept="i" />
        <mention id="GUM_conversation_atoms-65" variable="i" concept="i" />
        <mention id="GUM_conversation_atoms-82" variable="i" concept="i" />
        <mention id="GUM_conversation_atoms-106" variable="i" concept="i" />
        <mention id="GUM_conversation_atoms-124" variable="i" concept="i" />
        <mention id="GUM_conversation_atoms-127" variable="i" concept="i" />
        <mention id="GUM_conversation_atoms-135" variable="i" concept="i" />
        <mention id="GUM_conversation_atoms-136" variable="i" concept="i" />
        <mention id="GUM_conversation_atoms-139" variable="i" concept="i" />
        <mention id="GUM_conversation_atoms-140" variable="y" concept="you" />
        <mention id="GUM_conversation_atoms-144" variable="y" concept="you" />
        <mention id="GUM_conversation_atoms-145" variable="y" concept="you" />
        <mention id="GUM_conversation_atoms-146" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_conversation_atoms-4" variable="i3" concept="item" />
        <mention id="GUM_conversation_atoms-5" variable="a2" concept="and" />
        <mention id="GUM_conversation_atoms-6" variable="t" concept="thing" />
        <mention id="GUM_conversation_atoms-8" variable="t" concept="they" />
        <mention id="GUM_conversation_atoms-9" variable="t" concept="thing" />
        <mention id="GUM_conversation_atoms-13" variable="t" concept="they" />
        <mention id="GUM_conversation_atoms-15" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_conversation_atoms-5" variable="i2" concept="ice" />
        <mention id="GUM_conversation_atoms-10" variable="i" concept="ice" />
        <mention id="GUM_conversation_atoms-14" variable="i" concept="ice" />
        <mention id="GUM_conversation_atoms-16" variable="w" concept="water" />
        <mention id="GUM_conversation_atoms-16" variable="i" concept="ice" />
        <implicitrole id="GUM_conversation_atoms-17" parentvariable="c" parentconcept="cold-01" argument="ARG1" />
        <mention id="GUM_conversation_atoms-23" variable="i" concept="ice" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_conversation_atoms-5" variable="p" concept="pan" />
        <mention id="GUM_conversation_atoms-10" variable="p" concept="pan" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_conversation_atoms-5" variable="w" concept="water" />
        <mention id="GUM_conversation_atoms-11" variable="w" concept="water" />
        <mention id="GUM_conversation_atoms-14" variable="w2" concept="water" />
        <mention id="GUM_conversation_atoms-18" variable="w" concept="water" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_conversation_atoms-5" variable="g" concept="glass" />
        <mention id="GUM_conversation_atoms-11" variable="g" concept="glass" />
        <mention id="GUM_conversation_atoms-14" variable="g" concept="glass" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_conversation_atoms-5" variable="s2" concept="steam" />
        <mention id="GUM_conversation_atoms-11" variable="s" concept="steam" />
        <mention id="GUM_conversation_atoms-18" variable="s" concept="steam" />
        <mention id="GUM_conversation_atoms-47" variable="s2" concept="steam" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_conversation_atoms-5" variable="p2" concept="pot" />
        <mention id="GUM_conversation_atoms-11" variable="p" concept="pot" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_conversation_atoms-5" variable="r" concept="rise-01" />
        <mention id="GUM_conversation_atoms-11" variable="r" concept="rise-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_conversation_atoms-11" variable="w2" concept="we" />
        <mention id="GUM_conversation_atoms-15" variable="w" concept="we" />
        <mention id="GUM_conversation_atoms-23" variable="w" concept="we" />
        <mention id="GUM_conversation_atoms-24" variable="w" concept="we" />
        <mention id="GUM_conversation_atoms-34" variable="w" concept="we" />
        <mention id="GUM_conversation_atoms-38" variable="w" concept="we" />
        <mention id="GUM_conversation_atoms-43" variable="w" concept="we" />
        <mention id="GUM_conversation_atoms-47" variable="w" concept="we" />
        <mention id="GUM_conversation_atoms-48" variable="w" concept="we" />
        <mention id="GUM_conversation_atoms-61" variable="w" concept="we" />
        <mention id="GUM_conversation_atoms-68" variable="w" concept="we" />
        <mention id="GUM_conversation_atoms-84" variable="w" concept="we" />
        <mention id="GUM_conversation_atoms-117" variable="w" concept="we" />
        <mention id="GUM_conversation_atoms-124" variable="w" concept="we" />
        <mention id="GUM_conversation_atoms-147" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_conversation_atoms-13" variable="w" concept="water" />
        <mention id="GUM_conversation_atoms-14" variable="w" concept="water" />
        <mention id="GUM_conversation_atoms-14" variable="w3" concept="water" />
        <mention id="GUM_conversation_atoms-53" variable="w" concept="water" />
        <implicitrole id="GUM_conversation_atoms-54" parentvariable="a" parentconcept="add-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_conversation_atoms-18" variable="t2" concept="temperature" />
        <mention id="GUM_conversation_atoms-18" variable="t4" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_conversation_atoms-18" variable="t5" concept="temperature" />
        <mention id="GUM_conversation_atoms-19" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_conversation_atoms-23" variable="s2" concept="something" />
        <mention id="GUM_conversation_atoms-24" variable="i" concept="it" />
        <mention id="GUM_conversation_atoms-25" variable="s" concept="solid-02" />
        <mention id="GUM_conversation_atoms-34" variable="i" concept="it" />
        <mention id="GUM_conversation_atoms-35" variable="s" concept="solid-02" />
        <mention id="GUM_conversation_atoms-36" variable="s" concept="solid" />
        <mention id="GUM_conversation_atoms-37" variable="i" concept="it" />
        <mention id="GUM_conversation_atoms-53" variable="s" concept="solid" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_conversation_atoms-36" variable="s2" concept="shape" />
        <mention id="GUM_conversation_atoms-37" variable="s" concept="shape" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_conversation_atoms-38" variable="s" concept="something" />
        <implicitrole id="GUM_conversation_atoms-39" parentvariable="b" parentconcept="bathe-01" argument="ARG2" />
        <mention id="GUM_conversation_atoms-40" variable="a" concept="anything" />
        <mention id="GUM_conversation_atoms-41" variable="l" concept="liquid" />
        <mention id="GUM_conversation_atoms-43" variable="i" concept="it" />
        <mention id="GUM_conversation_atoms-44" variable="l" concept="liquid" />
        <mention id="GUM_conversation_atoms-46" variable="l" concept="liquid" />
        <mention id="GUM_conversation_atoms-53" variable="l" concept="liquid" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_conversation_atoms-47" variable="s" concept="something" />
        <mention id="GUM_conversation_atoms-49" variable="g" concept="gas" />
        <mention id="GUM_conversation_atoms-51" variable="g" concept="gas" />
        <mention id="GUM_conversation_atoms-52" variable="g" concept="gas" />
        <mention id="GUM_conversation_atoms-53" variable="g2" concept="gas" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_conversation_atoms-54" variable="a" concept="add-02" />
        <mention id="GUM_conversation_atoms-56" variable="t" concept="that" />
        <mention id="GUM_conversation_atoms-57" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_conversation_atoms-54" variable="e" concept="energy" />
        <mention id="GUM_conversation_atoms-57" variable="e2" concept="energy" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_conversation_atoms-57" variable="t" concept="temperature" />
        <mention id="GUM_conversation_atoms-60" variable="t" concept="temperature" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_conversation_atoms-60" variable="s2" concept="show-01" />
        <mention id="GUM_conversation_atoms-60" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_conversation_atoms-60" variable="b" concept="balloon" />
        <mention id="GUM_conversation_atoms-61" variable="b" concept="balloon" />
        <implicitrole id="GUM_conversation_atoms-62" parentvariable="c" parentconcept="count-01" argument="ARG1" />
        <mention id="GUM_conversation_atoms-82" variable="b" concept="balloon" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_conversation_atoms-61" variable="c2" concept="container" />
        <mention id="GUM_conversation_atoms-64" variable="t" concept="there" />
        <mention id="GUM_conversation_atoms-72" variable="c" concept="container" />
        <mention id="GUM_conversation_atoms-79" variable="c" concept="container" />
        <implicitrole id="GUM_conversation_atoms-80" parentvariable="f" parentconcept="fit-06" argument="ARG2" />
        <mention id="GUM_conversation_atoms-82" variable="c" concept="container" />
        <mention id="GUM_conversation_atoms-91" variable="c" concept="container" />
        <mention id="GUM_conversation_atoms-139" variable="c" concept="container" />
        <mention id="GUM_conversation_atoms-141" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_conversation_atoms-62" variable="c" concept="count-01" />
        <mention id="GUM_conversation_atoms-68" variable="c" concept="count-01" />
        <mention id="GUM_conversation_atoms-76" variable="c" concept="count-01" />
        <mention id="GUM_conversation_atoms-117" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_conversation_atoms-63" variable="t" concept="this" />
        <mention id="GUM_conversation_atoms-68" variable="t2" concept="that" />
        <mention id="GUM_conversation_atoms-69" variable="o" concept="one" />
        <mention id="GUM_conversation_atoms-70" variable="o" concept="one" />
        <mention id="GUM_conversation_atoms-72" variable="b" concept="balloon" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_conversation_atoms-73" variable="t" concept="this" />
        <mention id="GUM_conversation_atoms-74" variable="t" concept="thing" />
        <mention id="GUM_conversation_atoms-75" variable="t" concept="thing" />
        <mention id="GUM_conversation_atoms-77" variable="t" concept="thing" />
        <mention id="GUM_conversation_atoms-79" variable="b" concept="balloon" />
        <mention id="GUM_conversation_atoms-80" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_conversation_atoms-87" variable="t" concept="this" />
        <mention id="GUM_conversation_atoms-88" variable="t" concept="thing" />
        <mention id="GUM_conversation_atoms-89" variable="t" concept="thing" />
        <mention id="GUM_conversation_atoms-91" variable="b" concept="balloon" />
        <mention id="GUM_conversation_atoms-92" variable="b" concept="balloon" />
        <mention id="GUM_conversation_atoms-93" variable="t" concept="trinity" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_conversation_atoms-94" variable="t" concept="this" />
        <mention id="GUM_conversation_atoms-96" variable="t" concept="thing" />
        <mention id="GUM_conversation_atoms-97" variable="t" concept="thing" />
        <mention id="GUM_conversation_atoms-99" variable="i" concept="it" />
        <mention id="GUM_conversation_atoms-100" variable="t3" concept="this" />
        <mention id="GUM_conversation_atoms-102" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_conversation_atoms-99" variable="h" concept="he" />
        <mention id="GUM_conversation_atoms-100" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_conversation_atoms-104" variable="t" concept="this" />
        <mention id="GUM_conversation_atoms-105" variable="t" concept="thing" />
        <mention id="GUM_conversation_atoms-107" variable="b" concept="balloon" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_conversation_atoms-114" variable="t" concept="this" />
        <mention id="GUM_conversation_atoms-115" variable="t" concept="thing" />
        <mention id="GUM_conversation_atoms-118" variable="i" concept="it" />
        <mention id="GUM_conversation_atoms-120" variable="s" concept="seis" />
        <mention id="GUM_conversation_atoms-121" variable="s" concept="seis" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_conversation_atoms-118" variable="l2" concept="language" />
        <mention id="GUM_conversation_atoms-135" variable="l" concept="language" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_conversation_atoms-119" variable="o" concept="ocho" />
        <mention id="GUM_conversation_atoms-122" variable="o" concept="ocho" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_conversation_atoms-125" variable="t" concept="this" />
        <mention id="GUM_conversation_atoms-126" variable="p" concept="person" />
        <mention id="GUM_conversation_atoms-128" variable="t" concept="thing" />
        <mention id="GUM_conversation_atoms-130" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_conversation_atoms-132" variable="t" concept="this" />
        <mention id="GUM_conversation_atoms-133" variable="t" concept="thing" />
        <mention id="GUM_conversation_atoms-134" variable="o" concept="ocho" />
        <mention id="GUM_conversation_atoms-135" variable="s" concept="string-entity" />
        <mention id="GUM_conversation_atoms-135" variable="s2" concept="string-entity" />
        <mention id="GUM_conversation_atoms-137" variable="h3" concept="huit" />
        <mention id="GUM_conversation_atoms-139" variable="b" concept="balloon" />
        <mention id="GUM_conversation_atoms-144" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_conversation_atoms-139" variable="t2" concept="thing" />
        <mention id="GUM_conversation_atoms-147" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_conversation_atoms-141" variable="h" concept="hole" />
        <mention id="GUM_conversation_atoms-142" variable="h" concept="hole" />
        <mention id="GUM_conversation_atoms-142" variable="h2" concept="hole" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
