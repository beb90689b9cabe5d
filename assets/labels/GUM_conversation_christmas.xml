<document>
  <sentences docid="GUM_conversation_christmas">
    <amr id="GUM_conversation_christmas-1" order="1" speaker="Lea" />
    <amr id="GUM_conversation_christmas-2" order="2" speaker="Lea" />
    <amr id="GUM_conversation_christmas-3" order="3" speaker="Lea" />
    <amr id="GUM_conversation_christmas-4" order="4" speaker="Lea" />
    <amr id="GUM_conversation_christmas-5" order="5" speaker="Tim" />
    <amr id="GUM_conversation_christmas-6" order="6" speaker="Tim" />
    <amr id="GUM_conversation_christmas-7" order="7" speaker="Judy" />
    <amr id="GUM_conversation_christmas-8" order="8" speaker="Lea" />
    <amr id="GUM_conversation_christmas-9" order="9" speaker="Tim" />
    <amr id="GUM_conversation_christmas-10" order="10" speaker="Lea" />
    <amr id="GUM_conversation_christmas-11" order="11" speaker="Tim" />
    <amr id="GUM_conversation_christmas-12" order="12" speaker="Judy" />
    <amr id="GUM_conversation_christmas-13" order="13" speaker="Judy" />
    <amr id="GUM_conversation_christmas-14" order="14" speaker="Lea" />
    <amr id="GUM_conversation_christmas-15" order="15" speaker="Judy" />
    <amr id="GUM_conversation_christmas-16" order="16" speaker="Lea" />
    <amr id="GUM_conversation_christmas-17" order="17" speaker="Judy" />
    <amr id="GUM_conversation_christmas-18" order="18" speaker="Judy" />
    <amr id="GUM_conversation_christmas-19" order="19" speaker="Lea" />
    <amr id="GUM_conversation_christmas-20" order="20" speaker="Lea" />
    <amr id="GUM_conversation_christmas-21" order="21" speaker="Judy" />
    <amr id="GUM_conversation_christmas-22" order="22" speaker="Lea" />
    <amr id="GUM_conversation_christmas-23" order="23" speaker="Judy" />
    <amr id="GUM_conversation_christmas-24" order="24" speaker="Judy" />
    <amr id="GUM_conversation_christmas-25" order="25" speaker="Tim" />
    <amr id="GUM_conversation_christmas-26" order="26" speaker="Lea" />
    <amr id="GUM_conversation_christmas-27" order="27" speaker="Tim" />
    <amr id="GUM_conversation_christmas-28" order="28" speaker="Tim" />
    <amr id="GUM_conversation_christmas-29" order="29" speaker="Lea" />
    <amr id="GUM_conversation_christmas-30" order="30" speaker="Tim" />
    <amr id="GUM_conversation_christmas-31" order="31" speaker="Lea" />
    <amr id="GUM_conversation_christmas-32" order="32" speaker="Judy" />
    <amr id="GUM_conversation_christmas-33" order="33" speaker="Lea" />
    <amr id="GUM_conversation_christmas-34" order="34" speaker="Lea" />
    <amr id="GUM_conversation_christmas-35" order="35" speaker="Judy" />
    <amr id="GUM_conversation_christmas-36" order="36" speaker="Dan" />
    <amr id="GUM_conversation_christmas-37" order="37" speaker="Judy" />
    <amr id="GUM_conversation_christmas-38" order="38" speaker="Lea" />
    <amr id="GUM_conversation_christmas-39" order="39" speaker="Dan" />
    <amr id="GUM_conversation_christmas-40" order="40" speaker="Lea" />
    <amr id="GUM_conversation_christmas-41" order="41" speaker="Tim" />
    <amr id="GUM_conversation_christmas-42" order="42" speaker="Lea" />
    <amr id="GUM_conversation_christmas-43" order="43" speaker="Judy" />
    <amr id="GUM_conversation_christmas-44" order="44" speaker="Judy" />
    <amr id="GUM_conversation_christmas-45" order="45" speaker="Tim" />
    <amr id="GUM_conversation_christmas-46" order="46" speaker="Lea" />
    <amr id="GUM_conversation_christmas-47" order="47" speaker="Judy" />
    <amr id="GUM_conversation_christmas-48" order="48" speaker="Judy" />
    <amr id="GUM_conversation_christmas-49" order="49" speaker="Judy" />
    <amr id="GUM_conversation_christmas-50" order="50" speaker="Tim" />
    <amr id="GUM_conversation_christmas-51" order="51" speaker="Judy" />
    <amr id="GUM_conversation_christmas-52" order="52" speaker="Lea" />
    <amr id="GUM_conversation_christmas-53" order="53" speaker="Lea" />
    <amr id="GUM_conversation_christmas-54" order="54" speaker="Judy" />
    <amr id="GUM_conversation_christmas-55" order="55" speaker="Judy" />
    <amr id="GUM_conversation_christmas-56" order="56" speaker="Judy" />
    <amr id="GUM_conversation_christmas-57" order="57" speaker="Judy" />
    <amr id="GUM_conversation_christmas-58" order="58" speaker="Lea" />
    <amr id="GUM_conversation_christmas-59" order="59" speaker="Judy" />
    <amr id="GUM_conversation_christmas-60" order="60" speaker="Lea" />
    <amr id="GUM_conversation_christmas-61" order="61" speaker="Lea" />
    <amr id="GUM_conversation_christmas-62" order="62" speaker="Tim" />
    <amr id="GUM_conversation_christmas-63" order="63" speaker="Judy" />
    <amr id="GUM_conversation_christmas-64" order="64" speaker="Tim" />
    <amr id="GUM_conversation_christmas-65" order="65" speaker="Tim" />
    <amr id="GUM_conversation_christmas-66" order="66" speaker="Dan" />
    <amr id="GUM_conversation_christmas-67" order="67" speaker="Tim" />
    <amr id="GUM_conversation_christmas-68" order="68" speaker="Tim" />
    <amr id="GUM_conversation_christmas-69" order="69" speaker="Tim" />
    <amr id="GUM_conversation_christmas-70" order="70" speaker="Tim" />
    <amr id="GUM_conversation_christmas-71" order="71" speaker="Tim" />
    <amr id="GUM_conversation_christmas-72" order="72" speaker="Judy" />
    <amr id="GUM_conversation_christmas-73" order="73" speaker="Judy" />
    <amr id="GUM_conversation_christmas-74" order="74" speaker="Judy" />
    <amr id="GUM_conversation_christmas-75" order="75" speaker="Dan" />
    <amr id="GUM_conversation_christmas-76" order="76" speaker="Judy" />
    <amr id="GUM_conversation_christmas-77" order="77" speaker="Lea" />
    <amr id="GUM_conversation_christmas-78" order="78" speaker="Lea" />
    <amr id="GUM_conversation_christmas-79" order="79" speaker="Judy" />
    <amr id="GUM_conversation_christmas-80" order="80" speaker="Judy" />
    <amr id="GUM_conversation_christmas-81" order="81" speaker="Lea" />
    <amr id="GUM_conversation_christmas-82" order="82" speaker="Tim" />
    <amr id="GUM_conversation_christmas-83" order="83" speaker="Judy" />
    <amr id="GUM_conversation_christmas-84" order="84" speaker="Lea" />
    <amr id="GUM_conversation_christmas-85" order="85" speaker="Judy" />
    <amr id="GUM_conversation_christmas-86" order="86" speaker="Tim" />
    <amr id="GUM_conversation_christmas-87" order="87" speaker="Judy" />
    <amr id="GUM_conversation_christmas-88" order="88" speaker="Lea" />
    <amr id="GUM_conversation_christmas-89" order="89" speaker="Judy" />
    <amr id="GUM_conversation_christmas-90" order="90" speaker="Dan" />
    <amr id="GUM_conversation_christmas-91" order="91" speaker="Judy" />
    <amr id="GUM_conversation_christmas-92" order="92" speaker="Dan" />
    <amr id="GUM_conversation_christmas-93" order="93" speaker="Lea" />
    <amr id="GUM_conversation_christmas-94" order="94" speaker="Lea" />
    <amr id="GUM_conversation_christmas-95" order="95" speaker="Tim" />
    <amr id="GUM_conversation_christmas-96" order="96" speaker="Judy" />
    <amr id="GUM_conversation_christmas-97" order="97" speaker="Tim" />
    <amr id="GUM_conversation_christmas-98" order="98" speaker="Judy" />
    <amr id="GUM_conversation_christmas-99" order="99" speaker="Dan" />
    <amr id="GUM_conversation_christmas-100" order="100" speaker="Lea" />
    <amr id="GUM_conversation_christmas-101" order="101" speaker="Tim" />
    <amr id="GUM_conversation_christmas-102" order="102" speaker="Lea" />
    <amr id="GUM_conversation_christmas-103" order="103" speaker="Tim" />
    <amr id="GUM_conversation_christmas-104" order="104" speaker="Lea" />
    <amr id="GUM_conversation_christmas-105" order="105" speaker="Dan" />
    <amr id="GUM_conversation_christmas-106" order="106" speaker="Lea" />
    <amr id="GUM_conversation_christmas-107" order="107" speaker="Judy" />
    <amr id="GUM_conversation_christmas-108" order="108" speaker="Dan" />
    <amr id="GUM_conversation_christmas-109" order="109" speaker="Judy" />
    <amr id="GUM_conversation_christmas-110" order="110" speaker="Judy" />
    <amr id="GUM_conversation_christmas-111" order="111" speaker="Judy" />
    <amr id="GUM_conversation_christmas-112" order="112" speaker="Judy" />
    <amr id="GUM_conversation_christmas-113" order="113" speaker="Tim" />
    <amr id="GUM_conversation_christmas-114" order="114" speaker="Dan" />
    <amr id="GUM_conversation_christmas-115" order="115" speaker="Lea" />
    <amr id="GUM_conversation_christmas-116" order="116" speaker="Dan" />
    <amr id="GUM_conversation_christmas-117" order="117" speaker="Dan" />
    <amr id="GUM_conversation_christmas-118" order="118" speaker="Tim" />
    <amr id="GUM_conversation_christmas-119" order="119" speaker="Judy" />
    <amr id="GUM_conversation_christmas-120" order="120" speaker="Lea" />
    <amr id="GUM_conversation_christmas-121" order="121" speaker="Tim" />
    <amr id="GUM_conversation_christmas-122" order="122" speaker="Judy" />
    <amr id="GUM_conversation_christmas-123" order="123" speaker="Tim" />
    <amr id="GUM_conversation_christmas-124" order="124" speaker="Tim" />
    <amr id="GUM_conversation_christmas-125" order="125" speaker="Judy" />
    <amr id="GUM_conversation_christmas-126" order="126" speaker="Tim" />
    <amr id="GUM_conversation_christmas-127" order="127" speaker="Judy" />
    <amr id="GUM_conversation_christmas-128" order="128" speaker="Tim" />
    <amr id="GUM_conversation_christmas-129" order="129" speaker="Judy" />
    <amr id="GUM_conversation_christmas-130" order="130" speaker="Judy" />
    <amr id="GUM_conversation_christmas-131" order="131" speaker="Judy" />
    <amr id="GUM_conversation_christmas-132" order="132" speaker="Lea" />
    <amr id="GUM_conversation_christmas-133" order="133" speaker="Judy" />
    <amr id="GUM_conversation_christmas-134" order="134" speaker="Judy" />
    <amr id="GUM_conversation_christmas-135" order="135" speaker="Judy" />
    <amr id="GUM_conversation_christmas-136" order="136" speaker="Tim" />
    <amr id="GUM_conversation_christmas-137" order="137" speaker="Lea" />
    <amr id="GUM_conversation_christmas-138" order="138" speaker="Lea" />
    <amr id="GUM_conversation_christmas-139" order="139" speaker="Judy" />
    <amr id="GUM_conversation_christmas-140" order="140" speaker="Lea" />
    <amr id="GUM_conversation_christmas-141" order="141" speaker="Tim" />
    <amr id="GUM_conversation_christmas-142" order="142" speaker="Lea" />
    <amr id="GUM_conversation_christmas-143" order="143" speaker="Lea" />
    <amr id="GUM_conversation_christmas-144" order="144" speaker="Judy" />
    <amr id="GUM_conversation_christmas-145" order="145" speaker="Judy" />
    <amr id="GUM_conversation_christmas-146" order="146" speaker="Lea" />
    <amr id="GUM_conversation_christmas-147" order="147" speaker="Judy" />
    <amr id="GUM_conversation_christmas-148" order="148" speaker="Lea" />
    <amr id="GUM_conversation_christmas-149" order="149" speaker="Lea" />
    <amr id="GUM_conversation_christmas-150" order="150" speaker="Lea" />
    <amr id="GUM_conversation_christmas-151" order="151" speaker="Judy" />
    <amr id="GUM_conversation_christmas-152" order="152" speaker="Lea" />
    <amr id="GUM_conversation_christmas-153" order="153" speaker="Lea" />
    <amr id="GUM_conversation_christmas-154" order="154" speaker="Lea" />
    <amr id="GUM_conversation_christmas-155" order="155" speaker="Lea" />
    <amr id="GUM_conversation_christmas-156" order="156" speaker="Lea" />
    <amr id="GUM_conversation_christmas-157" order="157" speaker="Tim" />
    <amr id="GUM_conversation_christmas-158" order="158" speaker="Judy" />
    <amr id="GUM_conversation_christmas-159" order="159" speaker="Lea" />
    <amr id="GUM_conversation_christmas-160" order="160" speaker="Lea" />
    <amr id="GUM_conversation_christmas-161" order="161" speaker="Tim" />
    <amr id="GUM_conversation_christmas-162" order="162" speaker="Judy" />
    <amr id="GUM_conversation_christmas-163" order="163" speaker="Tim" />
    <amr id="GUM_conversation_christmas-164" order="164" speaker="Judy" />
    <amr id="GUM_conversation_christmas-165" order="165" speaker="Tim" />
    <amr id="GUM_conversation_christmas-166" order="166" speaker="Judy" />
    <amr id="GUM_conversation_christmas-167" order="167" speaker="Lea" />
    <amr id="GUM_conversation_christmas-168" order="168" speaker="Lea" />
    <amr id="GUM_conversation_christmas-169" order="169" speaker="Judy" />
    <amr id="GUM_conversation_christmas-170" order="170" speaker="Lea" />
    <amr id="GUM_conversation_christmas-171" order="171" speaker="Lea" />
    <amr id="GUM_conversation_christmas-172" order="172" speaker="Tim" />
    <amr id="GUM_conversation_christmas-173" order="173" speaker="Judy" />
    <amr id="GUM_conversation_christmas-174" order="174" speaker="Dan" />
    <amr id="GUM_conversation_christmas-175" order="175" speaker="Judy" />
    <amr id="GUM_conversation_christmas-176" order="176" speaker="Dan" />
    <amr id="GUM_conversation_christmas-177" order="177" speaker="Lea" />
    <amr id="GUM_conversation_christmas-178" order="178" speaker="Tim" />
    <amr id="GUM_conversation_christmas-179" order="179" speaker="Dan" />
    <amr id="GUM_conversation_christmas-180" order="180" speaker="Judy" />
    <amr id="GUM_conversation_christmas-181" order="181" speaker="Judy" />
    <amr id="GUM_conversation_christmas-182" order="182" speaker="Tim" />
    <amr id="GUM_conversation_christmas-183" order="183" speaker="Tim" />
    <amr id="GUM_conversation_christmas-184" order="184" speaker="Tim" />
    <amr id="GUM_conversation_christmas-185" order="185" speaker="Judy" />
    <amr id="GUM_conversation_christmas-186" order="186" speaker="Judy" />
    <amr id="GUM_conversation_christmas-187" order="187" speaker="Dan" />
    <amr id="GUM_conversation_christmas-188" order="188" speaker="Tim" />
    <amr id="GUM_conversation_christmas-189" order="189" speaker="Tim" />
    <amr id="GUM_conversation_christmas-190" order="190" speaker="Judy" />
    <amr id="GUM_conversation_christmas-191" order="191" speaker="Lea" />
    <amr id="GUM_conversation_christmas-192" order="192" speaker="Judy" />
    <amr id="GUM_conversation_christmas-193" order="193" speaker="Judy" />
    <amr id="GUM_conversation_christmas-194" order="194" speaker="Tim" />
    <amr id="GUM_conversation_christmas-195" order="195" speaker="Tim" />
    <amr id="GUM_conversation_christmas-196" order="196" speaker="Judy" />
    <amr id="GUM_conversation_christmas-197" order="197" speaker="Lea" />
    <amr id="GUM_conversation_christmas-198" order="198" speaker="Judy" />
    <amr id="GUM_conversation_christmas-199" order="199" speaker="Dan" />
    <amr id="GUM_conversation_christmas-200" order="200" speaker="Judy" />
    <amr id="GUM_conversation_christmas-201" order="201" speaker="Lea" />
    <amr id="GUM_conversation_christmas-202" order="202" speaker="Judy" />
    <amr id="GUM_conversation_christmas-203" order="203" speaker="Judy" />
    <amr id="GUM_conversation_christmas-204" order="204" speaker="Lea" />
    <amr id="GUM_conversation_christmas-205" order="205" speaker="Lea" />
    <amr id="GUM_conversation_christmas-206" order="206" speaker="Tim" />
    <amr id="GUM_conversation_christmas-207" order="207" speaker="Lea" />
    <amr id="GUM_conversation_christmas-208" order="208" speaker="Lea" />
    <amr id="GUM_conversation_christmas-209" order="209" speaker="Lea" />
    <amr id="GUM_conversation_christmas-210" order="210" speaker="Lea" />
    <amr id="GUM_conversation_christmas-211" order="211" speaker="Judy" />
    <amr id="GUM_conversation_christmas-212" order="212" speaker="Judy" />
    <amr id="GUM_conversation_christmas-213" order="213" speaker="Lea" />
    <amr id="GUM_conversation_christmas-214" order="214" speaker="Lea" />
    <amr id="GUM_conversation_christmas-215" order="215" speaker="Judy" />
    <amr id="GUM_conversation_christmas-216" order="216" speaker="Lea" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_conversation_christmas-1" variable="t" concept="that" />
        <mention id="GUM_conversation_christmas-2" variable="i" concept="it" />
        <mention id="GUM_conversation_christmas-9" variable="i" concept="it" />
        <mention id="GUM_conversation_christmas-13" variable="o" concept="one" />
        <mention id="GUM_conversation_christmas-18" variable="t" concept="this" />
        <mention id="GUM_conversation_christmas-23" variable="t" concept="this" />
        <mention id="GUM_conversation_christmas-25" variable="t2" concept="that" />
        <mention id="GUM_conversation_christmas-28" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_conversation_christmas-1" variable="p" concept="person" />
        <mention id="GUM_conversation_christmas-2" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-9" variable="y" concept="you" />
        <implicitrole id="GUM_conversation_christmas-12" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="GUM_conversation_christmas-12" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="GUM_conversation_christmas-13" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-33" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-40" variable="p2" concept="person" />
        <implicitrole id="GUM_conversation_christmas-40" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="GUM_conversation_christmas-44" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="GUM_conversation_christmas-56" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="GUM_conversation_christmas-60" variable="p2" concept="person" />
        <implicitrole id="GUM_conversation_christmas-60" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="GUM_conversation_christmas-64" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-78" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-98" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-99" variable="s2" concept="she" />
        <mention id="GUM_conversation_christmas-107" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-110" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-111" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-117" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-128" variable="p" concept="person" />
        <mention id="GUM_conversation_christmas-130" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-132" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-134" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_christmas-145" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="GUM_conversation_christmas-146" variable="h" concept="hon" />
        <implicitrole id="GUM_conversation_christmas-162" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="GUM_conversation_christmas-164" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_christmas-166" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="GUM_conversation_christmas-186" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-191" variable="y" concept="you" />
        <implicitrole id="GUM_conversation_christmas-193" parentvariable="h" parentconcept="have-03" argument="ARG0" />
        <mention id="GUM_conversation_christmas-203" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-210" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-213" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-215" variable="p" concept="person" />
        <implicitrole id="GUM_conversation_christmas-215" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_conversation_christmas-3" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-4" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-12" variable="p" concept="person" />
        <mention id="GUM_conversation_christmas-25" variable="s" concept="she" />
        <mention id="GUM_conversation_christmas-26" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-29" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-94" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-102" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-104" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_christmas-130" parentvariable="t" parentconcept="thank-01" argument="ARG1" />
        <mention id="GUM_conversation_christmas-150" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-152" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-153" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-166" variable="p2" concept="person" />
        <mention id="GUM_conversation_christmas-191" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-204" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-215" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_conversation_christmas-5" variable="t" concept="they" />
        <mention id="GUM_conversation_christmas-11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="GUM_conversation_christmas-5" parentvariable="l" parentconcept="lend-01" argument="ARG2" />
        <implicitrole id="GUM_conversation_christmas-5" parentvariable="g" parentconcept="give-01" argument="ARG2" />
        <mention id="GUM_conversation_christmas-6" variable="m" concept="museum" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_conversation_christmas-15" variable="p" concept="person" />
        <mention id="GUM_conversation_christmas-19" variable="h" concept="he" />
        <mention id="GUM_conversation_christmas-20" variable="h" concept="he" />
        <mention id="GUM_conversation_christmas-22" variable="h" concept="he" />
        <mention id="GUM_conversation_christmas-24" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_conversation_christmas-20" variable="d" concept="die-01" />
        <mention id="GUM_conversation_christmas-22" variable="d" concept="die-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_conversation_christmas-25" variable="i2" concept="i" />
        <mention id="GUM_conversation_christmas-30" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-40" variable="p" concept="person" />
        <mention id="GUM_conversation_christmas-42" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-43" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-44" variable="p" concept="person" />
        <mention id="GUM_conversation_christmas-47" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-48" variable="b" concept="babe" />
        <mention id="GUM_conversation_christmas-50" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-56" variable="p" concept="person" />
        <mention id="GUM_conversation_christmas-60" variable="p" concept="person" />
        <mention id="GUM_conversation_christmas-63" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-64" variable="i2" concept="i" />
        <mention id="GUM_conversation_christmas-65" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-67" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-71" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-87" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-89" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-94" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-95" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-96" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-98" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-99" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-100" variable="h2" concept="he" />
        <mention id="GUM_conversation_christmas-101" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-103" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-104" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-119" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-120" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-128" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-141" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-145" variable="p" concept="person" />
        <mention id="GUM_conversation_christmas-152" variable="h" concept="he" />
        <mention id="GUM_conversation_christmas-153" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-156" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-157" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-158" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-160" variable="h" concept="he" />
        <mention id="GUM_conversation_christmas-162" variable="p2" concept="person" />
        <mention id="GUM_conversation_christmas-163" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-171" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-172" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-183" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-185" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-188" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_conversation_christmas-26" variable="h" concept="have-03" />
        <implicitrole id="GUM_conversation_christmas-29" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_conversation_christmas-33" variable="o2" concept="one" />
        <implicitrole id="GUM_conversation_christmas-34" parentvariable="b" parentconcept="be-from-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_conversation_christmas-35" variable="p" concept="person" />
        <mention id="GUM_conversation_christmas-36" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-37" variable="p" concept="person" />
        <mention id="GUM_conversation_christmas-105" variable="i" concept="i" />
        <mention id="GUM_conversation_christmas-106" variable="y" concept="you" />
        <mention id="GUM_conversation_christmas-117" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_conversation_christmas-40" variable="o" concept="one" />
        <mention id="GUM_conversation_christmas-42" variable="t2" concept="that" />
        <mention id="GUM_conversation_christmas-44" variable="t" concept="that" />
        <mention id="GUM_conversation_christmas-50" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_conversation_christmas-51" variable="w" concept="we" />
        <mention id="GUM_conversation_christmas-53" variable="w2" concept="we" />
        <mention id="GUM_conversation_christmas-204" variable="w2" concept="we" />
        <mention id="GUM_conversation_christmas-205" variable="w" concept="we" />
        <mention id="GUM_conversation_christmas-209" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_conversation_christmas-56" variable="o" concept="one" />
        <mention id="GUM_conversation_christmas-57" variable="o" concept="one" />
        <mention id="GUM_conversation_christmas-63" variable="t" concept="thing" />
        <mention id="GUM_conversation_christmas-71" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_conversation_christmas-64" variable="o" concept="one" />
        <mention id="GUM_conversation_christmas-65" variable="o" concept="one" />
        <mention id="GUM_conversation_christmas-67" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_conversation_christmas-73" variable="t" concept="this" />
        <mention id="GUM_conversation_christmas-74" variable="i" concept="it" />
        <mention id="GUM_conversation_christmas-76" variable="t" concept="this" />
        <mention id="GUM_conversation_christmas-76" variable="t2" concept="this" />
        <mention id="GUM_conversation_christmas-77" variable="t" concept="that" />
        <mention id="GUM_conversation_christmas-78" variable="t" concept="that" />
        <mention id="GUM_conversation_christmas-79" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_conversation_christmas-74" variable="b2" concept="bread" />
        <mention id="GUM_conversation_christmas-78" variable="b2" concept="bread" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_conversation_christmas-87" variable="i" concept="it" />
        <mention id="GUM_conversation_christmas-89" variable="i" concept="it" />
        <mention id="GUM_conversation_christmas-92" variable="t" concept="this" />
        <mention id="GUM_conversation_christmas-95" variable="t" concept="that" />
        <mention id="GUM_conversation_christmas-99" variable="i" concept="it" />
        <mention id="GUM_conversation_christmas-103" variable="i2" concept="it" />
        <implicitrole id="GUM_conversation_christmas-105" parentvariable="s" parentconcept="same-01" argument="ARG2" />
        <mention id="GUM_conversation_christmas-107" variable="i2" concept="it" />
        <mention id="GUM_conversation_christmas-109" variable="i" concept="it" />
        <mention id="GUM_conversation_christmas-110" variable="i2" concept="it" />
        <mention id="GUM_conversation_christmas-111" variable="t2" concept="that" />
        <mention id="GUM_conversation_christmas-113" variable="t" concept="that" />
        <mention id="GUM_conversation_christmas-114" variable="t" concept="this" />
        <mention id="GUM_conversation_christmas-115" variable="t" concept="that" />
        <mention id="GUM_conversation_christmas-119" variable="i" concept="it" />
        <implicitrole id="GUM_conversation_christmas-120" parentvariable="g" parentconcept="good-02" argument="ARG1" />
        <mention id="GUM_conversation_christmas-123" variable="i" concept="it" />
        <mention id="GUM_conversation_christmas-126" variable="t" concept="that" />
        <implicitrole id="GUM_conversation_christmas-128" parentvariable="t" parentconcept="thank-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_conversation_christmas-87" variable="w" concept="wear-01" />
        <mention id="GUM_conversation_christmas-89" variable="w" concept="wear-01" />
        <implicitrole id="GUM_conversation_christmas-100" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_conversation_christmas-95" variable="w" concept="wear-01" />
        <implicitrole id="GUM_conversation_christmas-96" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_conversation_christmas-105" variable="h" concept="have-03" />
        <mention id="GUM_conversation_christmas-106" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_conversation_christmas-107" variable="s" concept="shrink-01" />
        <implicitrole id="GUM_conversation_christmas-109" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_conversation_christmas-129" variable="t" concept="that" />
        <mention id="GUM_conversation_christmas-130" variable="t2" concept="this" />
        <mention id="GUM_conversation_christmas-131" variable="t" concept="this" />
        <mention id="GUM_conversation_christmas-132" variable="t" concept="that" />
        <mention id="GUM_conversation_christmas-134" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_conversation_christmas-141" variable="a" concept="and" />
        <mention id="GUM_conversation_christmas-143" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_conversation_christmas-145" variable="o" concept="one" />
        <mention id="GUM_conversation_christmas-147" variable="i" concept="it" />
        <mention id="GUM_conversation_christmas-148" variable="t" concept="that" />
        <mention id="GUM_conversation_christmas-152" variable="t" concept="that" />
        <mention id="GUM_conversation_christmas-153" variable="o2" concept="one" />
        <mention id="GUM_conversation_christmas-158" variable="i" concept="it" />
        <mention id="GUM_conversation_christmas-160" variable="i" concept="it" />
        <mention id="GUM_conversation_christmas-166" variable="i" concept="it" />
        <mention id="GUM_conversation_christmas-167" variable="i" concept="it" />
        <mention id="GUM_conversation_christmas-168" variable="i" concept="it" />
        <mention id="GUM_conversation_christmas-169" variable="i" concept="it" />
        <mention id="GUM_conversation_christmas-171" variable="i" concept="it" />
        <mention id="GUM_conversation_christmas-173" variable="i" concept="it" />
        <mention id="GUM_conversation_christmas-175" variable="i" concept="it" />
        <mention id="GUM_conversation_christmas-180" variable="i" concept="it" />
        <mention id="GUM_conversation_christmas-181" variable="i" concept="it" />
        <mention id="GUM_conversation_christmas-185" variable="i" concept="it" />
        <mention id="GUM_conversation_christmas-188" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_conversation_christmas-156" variable="w" concept="wait-01" />
        <mention id="GUM_conversation_christmas-157" variable="w" concept="wait-01" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_conversation_christmas-163" variable="g" concept="get-03" />
        <implicitrole id="GUM_conversation_christmas-164" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_conversation_christmas-186" variable="p" concept="picture-01" />
        <mention id="GUM_conversation_christmas-193" variable="p" concept="photo" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_conversation_christmas-196" variable="p" concept="person" />
        <mention id="GUM_conversation_christmas-197" variable="p" concept="person" />
        <mention id="GUM_conversation_christmas-201" variable="p" concept="person" />
        <mention id="GUM_conversation_christmas-204" variable="s" concept="she" />
        <mention id="GUM_conversation_christmas-205" variable="s" concept="she" />
        <mention id="GUM_conversation_christmas-207" variable="s" concept="she" />
        <mention id="GUM_conversation_christmas-208" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_conversation_christmas-204" variable="g" concept="gift" />
        <mention id="GUM_conversation_christmas-209" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_conversation_christmas-205" variable="g" concept="gift-01" />
        <mention id="GUM_conversation_christmas-208" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_conversation_christmas-210" variable="o" concept="one" />
        <mention id="GUM_conversation_christmas-212" variable="t" concept="this" />
        <mention id="GUM_conversation_christmas-213" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
