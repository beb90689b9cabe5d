<document>
  <sentences docid="GUM_conversation_risk">
    <amr id="GUM_conversation_risk-1" order="1" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-2" order="2" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-3" order="3" speaker="Dan" />
    <amr id="GUM_conversation_risk-4" order="4" speaker="Dan" />
    <amr id="GUM_conversation_risk-5" order="5" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-6" order="6" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-7" order="7" speaker="Dan" />
    <amr id="GUM_conversation_risk-8" order="8" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-9" order="9" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-10" order="10" speaker="Dan" />
    <amr id="GUM_conversation_risk-11" order="11" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-12" order="12" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-13" order="13" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-14" order="14" speaker="Dan" />
    <amr id="GUM_conversation_risk-15" order="15" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-16" order="16" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-17" order="17" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-18" order="18" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-19" order="19" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-20" order="20" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-21" order="21" speaker="Dan" />
    <amr id="GUM_conversation_risk-22" order="22" speaker="Dan" />
    <amr id="GUM_conversation_risk-23" order="23" speaker="Dan" />
    <amr id="GUM_conversation_risk-24" order="24" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-25" order="25" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-26" order="26" speaker="Dan" />
    <amr id="GUM_conversation_risk-27" order="27" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-28" order="28" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-29" order="29" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-30" order="30" speaker="Dan" />
    <amr id="GUM_conversation_risk-31" order="31" speaker="Dan" />
    <amr id="GUM_conversation_risk-32" order="32" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-33" order="33" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-34" order="34" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-35" order="35" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-36" order="36" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-37" order="37" speaker="Dan" />
    <amr id="GUM_conversation_risk-38" order="38" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-39" order="39" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-40" order="40" speaker="Dan" />
    <amr id="GUM_conversation_risk-41" order="41" speaker="Dan" />
    <amr id="GUM_conversation_risk-42" order="42" speaker="Dan" />
    <amr id="GUM_conversation_risk-43" order="43" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-44" order="44" speaker="Dan" />
    <amr id="GUM_conversation_risk-45" order="45" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-46" order="46" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-47" order="47" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-48" order="48" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-49" order="49" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-50" order="50" speaker="Dan" />
    <amr id="GUM_conversation_risk-51" order="51" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-52" order="52" speaker="Dan" />
    <amr id="GUM_conversation_risk-53" order="53" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-54" order="54" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-55" order="55" speaker="Dan" />
    <amr id="GUM_conversation_risk-56" order="56" speaker="Dan" />
    <amr id="GUM_conversation_risk-57" order="57" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-58" order="58" speaker="Dan" />
    <amr id="GUM_conversation_risk-59" order="59" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-60" order="60" speaker="Dan" />
    <amr id="GUM_conversation_risk-61" order="61" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-62" order="62" speaker="Dan" />
    <amr id="GUM_conversation_risk-63" order="63" speaker="Dan" />
    <amr id="GUM_conversation_risk-64" order="64" speaker="Dan" />
    <amr id="GUM_conversation_risk-65" order="65" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-66" order="66" speaker="Dan" />
    <amr id="GUM_conversation_risk-67" order="67" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-68" order="68" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-69" order="69" speaker="Dan" />
    <amr id="GUM_conversation_risk-70" order="70" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-71" order="71" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-72" order="72" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-73" order="73" speaker="Dan" />
    <amr id="GUM_conversation_risk-74" order="74" speaker="Dan" />
    <amr id="GUM_conversation_risk-75" order="75" speaker="Dan" />
    <amr id="GUM_conversation_risk-76" order="76" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-77" order="77" speaker="Dan" />
    <amr id="GUM_conversation_risk-78" order="78" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-79" order="79" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-80" order="80" speaker="Dan" />
    <amr id="GUM_conversation_risk-81" order="81" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-82" order="82" speaker="Dan" />
    <amr id="GUM_conversation_risk-83" order="83" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-84" order="84" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-85" order="85" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-86" order="86" speaker="Dan" />
    <amr id="GUM_conversation_risk-87" order="87" speaker="Dan" />
    <amr id="GUM_conversation_risk-88" order="88" speaker="Dan" />
    <amr id="GUM_conversation_risk-89" order="89" speaker="Dan" />
    <amr id="GUM_conversation_risk-90" order="90" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-91" order="91" speaker="Dan" />
    <amr id="GUM_conversation_risk-92" order="92" speaker="Dan" />
    <amr id="GUM_conversation_risk-93" order="93" speaker="Dan" />
    <amr id="GUM_conversation_risk-94" order="94" speaker="Dan" />
    <amr id="GUM_conversation_risk-95" order="95" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-96" order="96" speaker="Dan" />
    <amr id="GUM_conversation_risk-97" order="97" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-98" order="98" speaker="Dan" />
    <amr id="GUM_conversation_risk-99" order="99" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-100" order="100" speaker="Dan" />
    <amr id="GUM_conversation_risk-101" order="101" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-102" order="102" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-103" order="103" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-104" order="104" speaker="Dan" />
    <amr id="GUM_conversation_risk-105" order="105" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-106" order="106" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-107" order="107" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-108" order="108" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-109" order="109" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-110" order="110" speaker="Dan" />
    <amr id="GUM_conversation_risk-111" order="111" speaker="Dan" />
    <amr id="GUM_conversation_risk-112" order="112" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-113" order="113" speaker="Dan" />
    <amr id="GUM_conversation_risk-114" order="114" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-115" order="115" speaker="Dan" />
    <amr id="GUM_conversation_risk-116" order="116" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-117" order="117" speaker="Dan" />
    <amr id="GUM_conversation_risk-118" order="118" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-119" order="119" speaker="Dan" />
    <amr id="GUM_conversation_risk-120" order="120" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-121" order="121" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-122" order="122" speaker="Dan" />
    <amr id="GUM_conversation_risk-123" order="123" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-124" order="124" speaker="Dan" />
    <amr id="GUM_conversation_risk-125" order="125" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-126" order="126" speaker="Dan" />
    <amr id="GUM_conversation_risk-127" order="127" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-128" order="128" speaker="Dan" />
    <amr id="GUM_conversation_risk-129" order="129" speaker="Dan" />
    <amr id="GUM_conversation_risk-130" order="130" speaker="Dan" />
    <amr id="GUM_conversation_risk-131" order="131" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-132" order="132" speaker="Dan" />
    <amr id="GUM_conversation_risk-133" order="133" speaker="Dan" />
    <amr id="GUM_conversation_risk-134" order="134" speaker="Dan" />
    <amr id="GUM_conversation_risk-135" order="135" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-136" order="136" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-137" order="137" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-138" order="138" speaker="Dan" />
    <amr id="GUM_conversation_risk-139" order="139" speaker="Dan" />
    <amr id="GUM_conversation_risk-140" order="140" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-141" order="141" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-142" order="142" speaker="Dan" />
    <amr id="GUM_conversation_risk-143" order="143" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-144" order="144" speaker="Dan" />
    <amr id="GUM_conversation_risk-145" order="145" speaker="Dan" />
    <amr id="GUM_conversation_risk-146" order="146" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-147" order="147" speaker="Dan" />
    <amr id="GUM_conversation_risk-148" order="148" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-149" order="149" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-150" order="150" speaker="Dan" />
    <amr id="GUM_conversation_risk-151" order="151" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-152" order="152" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-153" order="153" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-154" order="154" speaker="Dan" />
    <amr id="GUM_conversation_risk-155" order="155" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-156" order="156" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-157" order="157" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-158" order="158" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-159" order="159" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-160" order="160" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-161" order="161" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-162" order="162" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-163" order="163" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-164" order="164" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-165" order="165" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-166" order="166" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-167" order="167" speaker="Jennifer" />
    <amr id="GUM_conversation_risk-168" order="168" speaker="Dan" />
    <amr id="GUM_conversation_risk-169" order="169" speaker="Jennifer" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_conversation_risk-1" variable="w" concept="we" />
        <mention id="GUM_conversation_risk-48" variable="w" concept="we" />
        <mention id="GUM_conversation_risk-49" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-50" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-54" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_conversation_risk-2" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-6" variable="y" concept="you" />
        <implicitrole id="GUM_conversation_risk-11" parentvariable="s" parentconcept="see-01" argument="ARG0" />
        <mention id="GUM_conversation_risk-27" variable="a" concept="ass" />
        <mention id="GUM_conversation_risk-28" variable="a" concept="ass" />
        <mention id="GUM_conversation_risk-36" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-38" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-42" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-42" variable="t" concept="that" />
        <mention id="GUM_conversation_risk-44" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-45" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-46" variable="y" concept="you" />
        <implicitrole id="GUM_conversation_risk-47" parentvariable="l" parentconcept="lose-02" argument="ARG0" />
        <mention id="GUM_conversation_risk-57" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-59" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-63" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-64" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-64" variable="t" concept="that" />
        <mention id="GUM_conversation_risk-65" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-66" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-68" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-69" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-71" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-72" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-75" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-76" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-78" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-79" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-79" variable="t" concept="that" />
        <mention id="GUM_conversation_risk-80" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-80" variable="t" concept="that" />
        <mention id="GUM_conversation_risk-83" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-85" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-88" variable="i2" concept="i" />
        <mention id="GUM_conversation_risk-90" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-91" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-93" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-94" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-95" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-98" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-106" variable="y" concept="you" />
        <implicitrole id="GUM_conversation_risk-109" parentvariable="k" parentconcept="know-01" argument="ARG0" />
        <mention id="GUM_conversation_risk-112" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-114" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-116" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-116" variable="y2" concept="you" />
        <mention id="GUM_conversation_risk-117" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-118" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-119" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-125" variable="b2" concept="buddy" />
        <mention id="GUM_conversation_risk-127" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-136" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-139" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-140" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-141" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-143" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-145" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-146" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-148" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-149" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-151" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-152" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-153" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-160" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-165" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-166" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-167" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_conversation_risk-5" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-7" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-10" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-19" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-19" variable="t" concept="this" />
        <mention id="GUM_conversation_risk-20" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-20" variable="t" concept="this" />
        <mention id="GUM_conversation_risk-23" variable="p" concept="person" />
        <mention id="GUM_conversation_risk-26" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-39" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-40" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-51" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-53" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-58" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-59" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-60" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-84" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-107" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-108" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-109" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-119" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-122" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-122" variable="y2" concept="you" />
        <mention id="GUM_conversation_risk-124" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-125" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-126" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-127" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-130" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-132" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-133" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-134" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-136" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-137" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-144" variable="y" concept="you" />
        <mention id="GUM_conversation_risk-165" variable="i" concept="i" />
        <mention id="GUM_conversation_risk-169" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_conversation_risk-17" variable="i" concept="it" />
        <mention id="GUM_conversation_risk-109" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_conversation_risk-37" variable="p" concept="play-01" />
        <implicitrole id="GUM_conversation_risk-37" parentvariable="g" parentconcept="go-03" argument="ARG0" />
        <mention id="GUM_conversation_risk-39" variable="h" concept="he" />
        <mention id="GUM_conversation_risk-40" variable="h" concept="he" />
        <mention id="GUM_conversation_risk-44" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_conversation_risk-37" variable="e" concept="everything" />
        <mention id="GUM_conversation_risk-40" variable="e" concept="everything" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_conversation_risk-37" variable="a" concept="aggressive" />
        <mention id="GUM_conversation_risk-39" variable="a" concept="aggressive" />
        <mention id="GUM_conversation_risk-40" variable="a" concept="aggressive" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_conversation_risk-39" variable="m" concept="make-02" />
        <mention id="GUM_conversation_risk-40" variable="m" concept="make-02" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_conversation_risk-50" variable="d" concept="dinner" />
        <mention id="GUM_conversation_risk-53" variable="d" concept="dinner" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_conversation_risk-50" variable="g" concept="go-02" />
        <mention id="GUM_conversation_risk-53" variable="g" concept="go-02" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_conversation_risk-54" variable="f" concept="find-01" />
        <mention id="GUM_conversation_risk-55" variable="t" concept="that" />
        <mention id="GUM_conversation_risk-56" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_conversation_risk-59" variable="w" concept="whip-01" />
        <mention id="GUM_conversation_risk-60" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_conversation_risk-69" variable="o" concept="okay-04" />
        <mention id="GUM_conversation_risk-71" variable="o" concept="okay-04" />
        <mention id="GUM_conversation_risk-153" variable="o" concept="okay" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_conversation_risk-69" variable="h" concept="hit-01" />
        <mention id="GUM_conversation_risk-71" variable="h" concept="hit-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_conversation_risk-72" variable="c" concept="card" />
        <mention id="GUM_conversation_risk-107" variable="c" concept="card" />
        <mention id="GUM_conversation_risk-109" variable="c" concept="card" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_conversation_risk-84" variable="s" concept="small-molecule" />
        <mention id="GUM_conversation_risk-85" variable="p" concept="product" />
        <mention id="GUM_conversation_risk-88" variable="i" concept="it" />
        <implicitrole id="GUM_conversation_risk-89" parentvariable="g" parentconcept="give-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_conversation_risk-88" variable="p" concept="person" />
        <mention id="GUM_conversation_risk-89" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_conversation_risk-90" variable="a" concept="attack-01" />
        <implicitrole id="GUM_conversation_risk-91" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_conversation_risk-92" variable="d" concept="date-entity" />
        <mention id="GUM_conversation_risk-93" variable="t2" concept="temporal-quantity" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_conversation_risk-95" variable="t" concept="that" />
        <mention id="GUM_conversation_risk-98" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_conversation_risk-95" variable="p" concept="possible-01" />
        <mention id="GUM_conversation_risk-96" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_conversation_risk-103" variable="g" concept="guy" />
        <mention id="GUM_conversation_risk-104" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_conversation_risk-105" variable="c" concept="city" />
        <mention id="GUM_conversation_risk-106" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_conversation_risk-109" variable="t4" concept="take-10" />
        <mention id="GUM_conversation_risk-112" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_conversation_risk-112" variable="t" concept="time" />
        <implicitrole id="GUM_conversation_risk-114" parentvariable="r" parentconcept="remember-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_conversation_risk-122" variable="a" concept="army" />
        <mention id="GUM_conversation_risk-123" variable="a" concept="army" />
        <mention id="GUM_conversation_risk-125" variable="a" concept="army" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_conversation_risk-130" variable="h" concept="he" />
        <mention id="GUM_conversation_risk-131" variable="h" concept="he" />
        <mention id="GUM_conversation_risk-152" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_conversation_risk-133" variable="c" concept="continent" />
        <mention id="GUM_conversation_risk-134" variable="c" concept="continent" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_conversation_risk-139" variable="c2" concept="card" />
        <mention id="GUM_conversation_risk-140" variable="c" concept="card" />
        <mention id="GUM_conversation_risk-141" variable="p" concept="person" />
        <mention id="GUM_conversation_risk-142" variable="j" concept="just" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_conversation_risk-139" variable="h" concept="have-03" />
        <mention id="GUM_conversation_risk-140" variable="h" concept="have-03" />
        <mention id="GUM_conversation_risk-141" variable="h" concept="have-03" />
        <implicitrole id="GUM_conversation_risk-143" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_conversation_risk-144" variable="c" concept="card" />
        <mention id="GUM_conversation_risk-146" variable="c" concept="card" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_conversation_risk-144" variable="g2" concept="get-01" />
        <mention id="GUM_conversation_risk-145" variable="t" concept="that" />
        <mention id="GUM_conversation_risk-146" variable="g" concept="get-01" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_conversation_risk-148" variable="s" concept="sum-of" />
        <mention id="GUM_conversation_risk-149" variable="s" concept="sum-of" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_conversation_risk-148" variable="a" concept="attack-01" />
        <mention id="GUM_conversation_risk-149" variable="a" concept="attack-01" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_conversation_risk-151" variable="t" concept="that" />
        <mention id="GUM_conversation_risk-160" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_conversation_risk-163" variable="t" concept="thing" />
        <mention id="GUM_conversation_risk-164" variable="t" concept="twenty" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
