<document>
  <sentences docid="GUM_conversation_grounded">
    <amr id="GUM_conversation_grounded-1" order="1" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-2" order="2" speaker="Sabrina" />
    <amr id="GUM_conversation_grounded-3" order="3" speaker="Sabrina" />
    <amr id="GUM_conversation_grounded-4" order="4" speaker="Sabrina" />
    <amr id="GUM_conversation_grounded-5" order="5" speaker="Gemini" />
    <amr id="GUM_conversation_grounded-6" order="6" speaker="Gemini" />
    <amr id="GUM_conversation_grounded-7" order="7" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-8" order="8" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-9" order="9" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-10" order="10" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-11" order="11" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-12" order="12" speaker="Sabrina" />
    <amr id="GUM_conversation_grounded-13" order="13" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-14" order="14" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-15" order="15" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-16" order="16" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-17" order="17" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-18" order="18" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-19" order="19" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-20" order="20" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-21" order="21" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-22" order="22" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-23" order="23" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-24" order="24" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-25" order="25" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-26" order="26" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-27" order="27" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-28" order="28" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-29" order="29" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-30" order="30" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-31" order="31" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-32" order="32" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-33" order="33" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-34" order="34" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-35" order="35" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-36" order="36" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-37" order="37" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-38" order="38" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-39" order="39" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-40" order="40" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-41" order="41" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-42" order="42" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-43" order="43" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-44" order="44" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-45" order="45" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-46" order="46" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-47" order="47" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-48" order="48" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-49" order="49" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-50" order="50" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-51" order="51" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-52" order="52" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-53" order="53" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-54" order="54" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-55" order="55" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-56" order="56" speaker="Sabrina" />
    <amr id="GUM_conversation_grounded-57" order="57" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-58" order="58" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-59" order="59" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-60" order="60" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-61" order="61" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-62" order="62" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-63" order="63" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-64" order="64" speaker="Sabrina" />
    <amr id="GUM_conversation_grounded-65" order="65" speaker="Sabrina" />
    <amr id="GUM_conversation_grounded-66" order="66" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-67" order="67" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-68" order="68" speaker="Sabrina" />
    <amr id="GUM_conversation_grounded-69" order="69" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-70" order="70" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-71" order="71" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-72" order="72" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-73" order="73" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-74" order="74" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-75" order="75" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-76" order="76" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-77" order="77" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-78" order="78" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-79" order="79" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-80" order="80" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-81" order="81" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-82" order="82" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-83" order="83" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-84" order="84" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-85" order="85" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-86" order="86" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-87" order="87" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-88" order="88" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-89" order="89" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-90" order="90" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-91" order="91" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-92" order="92" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-93" order="93" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-94" order="94" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-95" order="95" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-96" order="96" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-97" order="97" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-98" order="98" speaker="Sabrina" />
    <amr id="GUM_conversation_grounded-99" order="99" speaker="Sabrina" />
    <amr id="GUM_conversation_grounded-100" order="100" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-101" order="101" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-102" order="102" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-103" order="103" speaker="Gemini" />
    <amr id="GUM_conversation_grounded-104" order="104" speaker="Sabrina" />
    <amr id="GUM_conversation_grounded-105" order="105" speaker="Gemini" />
    <amr id="GUM_conversation_grounded-106" order="106" speaker="Kendra" />
    <amr id="GUM_conversation_grounded-107" order="107" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-108" order="108" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-109" order="109" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-110" order="110" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-111" order="111" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-112" order="112" speaker="Sabrina" />
    <amr id="GUM_conversation_grounded-113" order="113" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-114" order="114" speaker="Marlena" />
    <amr id="GUM_conversation_grounded-115" order="115" speaker="Sabrina" />
    <amr id="GUM_conversation_grounded-116" order="116" speaker="Marlena" />
    <amr id="GUM_conversation_grounded-117" order="117" speaker="Curt" />
    <amr id="GUM_conversation_grounded-118" order="118" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-119" order="119" speaker="Curt" />
    <amr id="GUM_conversation_grounded-120" order="120" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-121" order="121" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-122" order="122" speaker="Curt" />
    <amr id="GUM_conversation_grounded-123" order="123" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-124" order="124" speaker="Curt" />
    <amr id="GUM_conversation_grounded-125" order="125" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-126" order="126" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-127" order="127" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-128" order="128" speaker="Curt" />
    <amr id="GUM_conversation_grounded-129" order="129" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-130" order="130" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-131" order="131" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-132" order="132" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-133" order="133" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-134" order="134" speaker="Curt" />
    <amr id="GUM_conversation_grounded-135" order="135" speaker="Sabrina" />
    <amr id="GUM_conversation_grounded-136" order="136" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-137" order="137" speaker="Curt" />
    <amr id="GUM_conversation_grounded-138" order="138" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-139" order="139" speaker="Curt" />
    <amr id="GUM_conversation_grounded-140" order="140" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-141" order="141" speaker="Curt" />
    <amr id="GUM_conversation_grounded-142" order="142" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-143" order="143" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-144" order="144" speaker="Curt" />
    <amr id="GUM_conversation_grounded-145" order="145" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-146" order="146" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-147" order="147" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-148" order="148" speaker="Curt" />
    <amr id="GUM_conversation_grounded-149" order="149" speaker="Curt" />
    <amr id="GUM_conversation_grounded-150" order="150" speaker="Curt" />
    <amr id="GUM_conversation_grounded-151" order="151" speaker="Curt" />
    <amr id="GUM_conversation_grounded-152" order="152" speaker="Curt" />
    <amr id="GUM_conversation_grounded-153" order="153" speaker="Curt" />
    <amr id="GUM_conversation_grounded-154" order="154" speaker="Curt" />
    <amr id="GUM_conversation_grounded-155" order="155" speaker="Curt" />
    <amr id="GUM_conversation_grounded-156" order="156" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-157" order="157" speaker="Kitty" />
    <amr id="GUM_conversation_grounded-158" order="158" speaker="Curt" />
    <amr id="GUM_conversation_grounded-159" order="159" speaker="Curt" />
    <amr id="GUM_conversation_grounded-160" order="160" speaker="Curt" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_conversation_grounded-1" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-1" variable="p" concept="person" />
        <mention id="GUM_conversation_grounded-3" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_grounded-12" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="GUM_conversation_grounded-112" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-114" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-115" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_conversation_grounded-3" variable="d" concept="date-entity" />
        <mention id="GUM_conversation_grounded-10" variable="n" concept="night" />
        <mention id="GUM_conversation_grounded-11" variable="d" concept="date-entity" />
        <mention id="GUM_conversation_grounded-15" variable="d" concept="date-entity" />
        <mention id="GUM_conversation_grounded-16" variable="n" concept="night" />
        <mention id="GUM_conversation_grounded-17" variable="n2" concept="night" />
        <mention id="GUM_conversation_grounded-18" variable="n" concept="night" />
        <mention id="GUM_conversation_grounded-19" variable="n" concept="night" />
        <mention id="GUM_conversation_grounded-20" variable="n2" concept="night" />
        <mention id="GUM_conversation_grounded-25" variable="n" concept="night" />
        <mention id="GUM_conversation_grounded-69" variable="t" concept="temporal-quantity" />
        <mention id="GUM_conversation_grounded-70" variable="d" concept="date-entity" />
        <mention id="GUM_conversation_grounded-75" variable="d" concept="date-entity" />
        <mention id="GUM_conversation_grounded-75" variable="n2" concept="night" />
        <mention id="GUM_conversation_grounded-83" variable="n" concept="night" />
        <mention id="GUM_conversation_grounded-106" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="GUM_conversation_grounded-3" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
        <mention id="GUM_conversation_grounded-4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_conversation_grounded-5" variable="i" concept="in-trouble-03" />
        <mention id="GUM_conversation_grounded-6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="GUM_conversation_grounded-7" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="GUM_conversation_grounded-8" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-9" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-10" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-11" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-12" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-12" variable="p" concept="person" />
        <mention id="GUM_conversation_grounded-13" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-15" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-16" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-18" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-18" variable="i2" concept="i" />
        <mention id="GUM_conversation_grounded-19" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-20" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-21" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-22" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-25" variable="y" concept="you" />
        <implicitrole id="GUM_conversation_grounded-25" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="GUM_conversation_grounded-30" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-37" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-42" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_grounded-43" parentvariable="l" parentconcept="lie-08" argument="ARG0" />
        <mention id="GUM_conversation_grounded-44" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-47" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-48" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-51" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-53" variable="p" concept="person" />
        <mention id="GUM_conversation_grounded-55" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-66" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-69" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-70" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-71" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-73" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-74" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_grounded-74" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="GUM_conversation_grounded-75" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-76" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-79" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-81" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-82" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-83" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-84" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_grounded-85" parentvariable="h" parentconcept="have-org-role-91" argument="ARG0" />
        <mention id="GUM_conversation_grounded-93" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-106" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-106" variable="i2" concept="i" />
        <mention id="GUM_conversation_grounded-107" variable="s" concept="she" />
        <mention id="GUM_conversation_grounded-108" variable="s" concept="she" />
        <mention id="GUM_conversation_grounded-109" variable="s" concept="she" />
        <mention id="GUM_conversation_grounded-110" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-115" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_conversation_grounded-7" variable="p" concept="person" />
        <mention id="GUM_conversation_grounded-10" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-11" variable="y2" concept="you" />
        <mention id="GUM_conversation_grounded-14" variable="s" concept="she" />
        <mention id="GUM_conversation_grounded-16" variable="s" concept="she" />
        <mention id="GUM_conversation_grounded-20" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-28" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-30" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-32" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-35" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-38" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-40" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-41" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-42" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-46" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-47" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-48" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-51" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-53" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_grounded-69" parentvariable="g" parentconcept="ground-01" argument="ARG0" />
        <mention id="GUM_conversation_grounded-70" variable="y2" concept="you" />
        <mention id="GUM_conversation_grounded-73" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-74" variable="p" concept="person" />
        <mention id="GUM_conversation_grounded-75" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-76" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-77" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-84" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-96" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-106" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-106" variable="p" concept="person" />
        <mention id="GUM_conversation_grounded-107" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-110" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_grounded-111" parentvariable="s" parentconcept="see-01" argument="ARG0" />
        <mention id="GUM_conversation_grounded-117" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-120" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-122" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-127" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-127" variable="i2" concept="i" />
        <mention id="GUM_conversation_grounded-145" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-146" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-147" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-152" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-154" variable="y" concept="you" />
        <implicitrole id="GUM_conversation_grounded-155" parentvariable="f" parentconcept="find-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_conversation_grounded-8" variable="f" concept="foot" />
        <mention id="GUM_conversation_grounded-9" variable="f" concept="foot" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_conversation_grounded-8" variable="t" concept="there" />
        <mention id="GUM_conversation_grounded-9" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_conversation_grounded-10" variable="s" concept="spend-02" />
        <mention id="GUM_conversation_grounded-16" variable="s2" concept="spend-02" />
        <mention id="GUM_conversation_grounded-18" variable="s" concept="spend-02" />
        <mention id="GUM_conversation_grounded-25" variable="s3" concept="spend-02" />
        <mention id="GUM_conversation_grounded-26" variable="t" concept="this" />
        <mention id="GUM_conversation_grounded-83" variable="s2" concept="spend-02" />
        <mention id="GUM_conversation_grounded-106" variable="s2" concept="spend-02" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_conversation_grounded-11" variable="c" concept="come-01" />
        <mention id="GUM_conversation_grounded-70" variable="c" concept="come-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_conversation_grounded-11" variable="t" concept="tell-01" />
        <mention id="GUM_conversation_grounded-15" variable="s" concept="say-01" />
        <mention id="GUM_conversation_grounded-20" variable="t" concept="tell-01" />
        <mention id="GUM_conversation_grounded-70" variable="t" concept="tell-01" />
        <mention id="GUM_conversation_grounded-75" variable="t" concept="tell-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_conversation_grounded-11" variable="h" concept="home" />
        <mention id="GUM_conversation_grounded-24" variable="h2" concept="home" />
        <implicitrole id="GUM_conversation_grounded-24" parentvariable="c3" parentconcept="come-01" argument="ARG4" />
        <mention id="GUM_conversation_grounded-70" variable="h" concept="home" />
        <mention id="GUM_conversation_grounded-70" variable="h2" concept="home" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_conversation_grounded-17" variable="p" concept="person" />
        <mention id="GUM_conversation_grounded-20" variable="p2" concept="person" />
        <mention id="GUM_conversation_grounded-21" variable="s" concept="she" />
        <mention id="GUM_conversation_grounded-22" variable="s" concept="she" />
        <mention id="GUM_conversation_grounded-23" variable="s" concept="she" />
        <mention id="GUM_conversation_grounded-24" variable="s" concept="she" />
        <mention id="GUM_conversation_grounded-24" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-25" variable="s2" concept="she" />
        <mention id="GUM_conversation_grounded-27" variable="s" concept="she" />
        <mention id="GUM_conversation_grounded-75" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_conversation_grounded-17" variable="s" concept="stay-01" />
        <mention id="GUM_conversation_grounded-75" variable="s" concept="spend-02" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_conversation_grounded-18" variable="i3" concept="it" />
        <mention id="GUM_conversation_grounded-19" variable="t" concept="this" />
        <mention id="GUM_conversation_grounded-69" variable="g" concept="ground-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_conversation_grounded-19" variable="s" concept="spend-02" />
        <mention id="GUM_conversation_grounded-69" variable="s" concept="spend-02" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_conversation_grounded-20" variable="s" concept="spend-02" />
        <mention id="GUM_conversation_grounded-21" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_conversation_grounded-21" variable="g" concept="game" />
        <implicitrole id="GUM_conversation_grounded-22" parentvariable="s3" parentconcept="stay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_conversation_grounded-22" variable="h2" concept="home" />
        <mention id="GUM_conversation_grounded-24" variable="h" concept="home" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_conversation_grounded-22" variable="w2" concept="we" />
        <mention id="GUM_conversation_grounded-26" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_conversation_grounded-22" variable="p" concept="person" />
        <mention id="GUM_conversation_grounded-23" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_conversation_grounded-27" variable="d" concept="date-entity" />
        <mention id="GUM_conversation_grounded-76" variable="d" concept="date-entity" />
        <mention id="GUM_conversation_grounded-79" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_conversation_grounded-28" variable="p2" concept="person" />
        <mention id="GUM_conversation_grounded-29" variable="s" concept="she" />
        <mention id="GUM_conversation_grounded-30" variable="p" concept="person" />
        <mention id="GUM_conversation_grounded-32" variable="s" concept="she" />
        <mention id="GUM_conversation_grounded-34" variable="s" concept="she" />
        <mention id="GUM_conversation_grounded-35" variable="p" concept="person" />
        <mention id="GUM_conversation_grounded-36" variable="p" concept="person" />
        <mention id="GUM_conversation_grounded-37" variable="s" concept="she" />
        <mention id="GUM_conversation_grounded-39" variable="p2" concept="person" />
        <mention id="GUM_conversation_grounded-40" variable="p" concept="person" />
        <mention id="GUM_conversation_grounded-41" variable="p2" concept="person" />
        <mention id="GUM_conversation_grounded-42" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_conversation_grounded-28" variable="p" concept="person" />
        <mention id="GUM_conversation_grounded-29" variable="p" concept="person" />
        <mention id="GUM_conversation_grounded-32" variable="p" concept="person" />
        <mention id="GUM_conversation_grounded-34" variable="p" concept="person" />
        <mention id="GUM_conversation_grounded-39" variable="p" concept="person" />
        <mention id="GUM_conversation_grounded-41" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_conversation_grounded-30" variable="c" concept="call-02" />
        <mention id="GUM_conversation_grounded-35" variable="c" concept="call-02" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_conversation_grounded-40" variable="h" concept="have-03" />
        <mention id="GUM_conversation_grounded-43" variable="l" concept="lie-08" />
        <implicitrole id="GUM_conversation_grounded-44" parentvariable="r" parentconcept="remember-01" argument="ARG1" />
        <mention id="GUM_conversation_grounded-45" variable="t" concept="that" />
        <mention id="GUM_conversation_grounded-49" variable="t" concept="that" />
        <mention id="GUM_conversation_grounded-50" variable="t" concept="that" />
        <mention id="GUM_conversation_grounded-52" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_conversation_grounded-47" variable="t3" concept="truth" />
        <mention id="GUM_conversation_grounded-48" variable="t2" concept="truth" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_conversation_grounded-54" variable="t" concept="they" />
        <mention id="GUM_conversation_grounded-57" variable="t" concept="they" />
        <mention id="GUM_conversation_grounded-61" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_conversation_grounded-54" variable="c" concept="carwash" />
        <mention id="GUM_conversation_grounded-58" variable="t" concept="that" />
        <mention id="GUM_conversation_grounded-58" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_conversation_grounded-59" variable="c" concept="carwash" />
        <mention id="GUM_conversation_grounded-60" variable="c" concept="carwash" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_conversation_grounded-64" variable="t" concept="that" />
        <mention id="GUM_conversation_grounded-65" variable="i" concept="it" />
        <mention id="GUM_conversation_grounded-67" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_conversation_grounded-77" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-78" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_conversation_grounded-81" variable="h" concept="hair" />
        <mention id="GUM_conversation_grounded-82" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_conversation_grounded-82" variable="s" concept="shower-01" />
        <mention id="GUM_conversation_grounded-83" variable="s" concept="shower-01" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_conversation_grounded-84" variable="v" concept="volleyball" />
        <mention id="GUM_conversation_grounded-89" variable="i" concept="it" />
        <mention id="GUM_conversation_grounded-90" variable="i" concept="it" />
        <mention id="GUM_conversation_grounded-91" variable="i" concept="it" />
        <mention id="GUM_conversation_grounded-92" variable="i" concept="it" />
        <mention id="GUM_conversation_grounded-95" variable="t" concept="this" />
        <mention id="GUM_conversation_grounded-97" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_conversation_grounded-99" variable="g" concept="grass" />
        <mention id="GUM_conversation_grounded-102" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_conversation_grounded-99" variable="c" concept="cut-01" />
        <mention id="GUM_conversation_grounded-100" variable="i" concept="it" />
        <mention id="GUM_conversation_grounded-101" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_conversation_grounded-100" variable="p" concept="person" />
        <mention id="GUM_conversation_grounded-101" variable="p" concept="person" />
        <mention id="GUM_conversation_grounded-114" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_conversation_grounded-102" variable="d" concept="die-01" />
        <implicitrole id="GUM_conversation_grounded-103" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_conversation_grounded-103" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-104" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-105" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_conversation_grounded-104" variable="r" concept="rip-01" />
        <implicitrole id="GUM_conversation_grounded-105" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_conversation_grounded-117" variable="s" concept="sawzall" />
        <mention id="GUM_conversation_grounded-118" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_conversation_grounded-120" variable="b" concept="blade" />
        <mention id="GUM_conversation_grounded-121" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_conversation_grounded-122" variable="p" concept="program" />
        <implicitrole id="GUM_conversation_grounded-123" parentvariable="c" parentconcept="concern-02" argument="ARG0" />
        <implicitrole id="GUM_conversation_grounded-127" parentvariable="r" parentconcept="remember-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_conversation_grounded-122" variable="d" concept="disease" />
        <mention id="GUM_conversation_grounded-123" variable="v" concept="virus" />
        <mention id="GUM_conversation_grounded-124" variable="d" concept="disease" />
        <mention id="GUM_conversation_grounded-125" variable="h" concept="hutter" />
        <mention id="GUM_conversation_grounded-126" variable="t" concept="that" />
        <mention id="GUM_conversation_grounded-128" variable="i" concept="it" />
        <mention id="GUM_conversation_grounded-130" variable="i" concept="it" />
        <mention id="GUM_conversation_grounded-131" variable="i" concept="it" />
        <mention id="GUM_conversation_grounded-132" variable="i" concept="it" />
        <mention id="GUM_conversation_grounded-133" variable="i" concept="it" />
        <mention id="GUM_conversation_grounded-134" variable="i" concept="it" />
        <mention id="GUM_conversation_grounded-137" variable="d" concept="disease" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_conversation_grounded-132" variable="h" concept="here" />
        <mention id="GUM_conversation_grounded-133" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="GUM_conversation_grounded-138" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-140" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-142" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-144" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_grounded-148" parentvariable="p" parentconcept="pack-01" argument="ARG0" />
        <mention id="GUM_conversation_grounded-149" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_grounded-150" parentvariable="u" parentconcept="use-01" argument="ARG0" />
        <implicitrole id="GUM_conversation_grounded-150" parentvariable="s" parentconcept="stuff-01" argument="ARG0" />
        <mention id="GUM_conversation_grounded-151" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-157" variable="y" concept="you" />
        <mention id="GUM_conversation_grounded-158" variable="i" concept="i" />
        <mention id="GUM_conversation_grounded-159" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_grounded-160" parentvariable="s" parentconcept="squash-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="GUM_conversation_grounded-141" variable="i" concept="insulation" />
        <implicitrole id="GUM_conversation_grounded-144" parentvariable="b" parentconcept="bother-01" argument="ARG0" />
        <mention id="GUM_conversation_grounded-147" variable="t3" concept="that" />
        <mention id="GUM_conversation_grounded-148" variable="i" concept="it" />
        <mention id="GUM_conversation_grounded-149" variable="i2" concept="it" />
        <implicitrole id="GUM_conversation_grounded-150" parentvariable="s" parentconcept="stuff-01" argument="ARG2" />
        <mention id="GUM_conversation_grounded-155" variable="i" concept="it" />
        <mention id="GUM_conversation_grounded-157" variable="i" concept="it" />
        <mention id="GUM_conversation_grounded-159" variable="t" concept="they" />
        <mention id="GUM_conversation_grounded-160" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="GUM_conversation_grounded-158" variable="b2" concept="bag" />
        <mention id="GUM_conversation_grounded-159" variable="t2" concept="there" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
