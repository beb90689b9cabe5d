<document>
  <sentences docid="GUM_conversation_family">
    <amr id="GUM_conversation_family-1" order="1" speaker="Beth" />
    <amr id="GUM_conversation_family-2" order="2" speaker="Rosemary" />
    <amr id="GUM_conversation_family-3" order="3" speaker="Beth" />
    <amr id="GUM_conversation_family-4" order="4" speaker="Sherry" />
    <amr id="GUM_conversation_family-5" order="5" speaker="Beth" />
    <amr id="GUM_conversation_family-6" order="6" speaker="Sherry" />
    <amr id="GUM_conversation_family-7" order="7" speaker="Beth" />
    <amr id="GUM_conversation_family-8" order="8" speaker="Beth" />
    <amr id="GUM_conversation_family-9" order="9" speaker="Beth" />
    <amr id="GUM_conversation_family-10" order="10" speaker="Sherry" />
    <amr id="GUM_conversation_family-11" order="11" speaker="Beth" />
    <amr id="GUM_conversation_family-12" order="12" speaker="Beth" />
    <amr id="GUM_conversation_family-13" order="13" speaker="Beth" />
    <amr id="GUM_conversation_family-14" order="14" speaker="Sherry" />
    <amr id="GUM_conversation_family-15" order="15" speaker="Beth" />
    <amr id="GUM_conversation_family-16" order="16" speaker="Sherry" />
    <amr id="GUM_conversation_family-17" order="17" speaker="Beth" />
    <amr id="GUM_conversation_family-18" order="18" speaker="Sherry" />
    <amr id="GUM_conversation_family-19" order="19" speaker="Beth" />
    <amr id="GUM_conversation_family-20" order="20" speaker="Sherry" />
    <amr id="GUM_conversation_family-21" order="21" speaker="Beth" />
    <amr id="GUM_conversation_family-22" order="22" speaker="Sherry" />
    <amr id="GUM_conversation_family-23" order="23" speaker="Beth" />
    <amr id="GUM_conversation_family-24" order="24" speaker="Beth" />
    <amr id="GUM_conversation_family-25" order="25" speaker="Sherry" />
    <amr id="GUM_conversation_family-26" order="26" speaker="Rosemary" />
    <amr id="GUM_conversation_family-27" order="27" speaker="Beth" />
    <amr id="GUM_conversation_family-28" order="28" speaker="Rosemary" />
    <amr id="GUM_conversation_family-29" order="29" speaker="Rosemary" />
    <amr id="GUM_conversation_family-30" order="30" speaker="Rosemary" />
    <amr id="GUM_conversation_family-31" order="31" speaker="Beth" />
    <amr id="GUM_conversation_family-32" order="32" speaker="Beth" />
    <amr id="GUM_conversation_family-33" order="33" speaker="Rosemary" />
    <amr id="GUM_conversation_family-34" order="34" speaker="Sherry" />
    <amr id="GUM_conversation_family-35" order="35" speaker="Beth" />
    <amr id="GUM_conversation_family-36" order="36" speaker="Sherry" />
    <amr id="GUM_conversation_family-37" order="37" speaker="Sherry" />
    <amr id="GUM_conversation_family-38" order="38" speaker="Beth" />
    <amr id="GUM_conversation_family-39" order="39" speaker="Sherry" />
    <amr id="GUM_conversation_family-40" order="40" speaker="Beth" />
    <amr id="GUM_conversation_family-41" order="41" speaker="Beth" />
    <amr id="GUM_conversation_family-42" order="42" speaker="Beth" />
    <amr id="GUM_conversation_family-43" order="43" speaker="Rosemary" />
    <amr id="GUM_conversation_family-44" order="44" speaker="Beth" />
    <amr id="GUM_conversation_family-45" order="45" speaker="Sherry" />
    <amr id="GUM_conversation_family-46" order="46" speaker="Rosemary" />
    <amr id="GUM_conversation_family-47" order="47" speaker="Sherry" />
    <amr id="GUM_conversation_family-48" order="48" speaker="Rosemary" />
    <amr id="GUM_conversation_family-49" order="49" speaker="Rosemary" />
    <amr id="GUM_conversation_family-50" order="50" speaker="Beth" />
    <amr id="GUM_conversation_family-51" order="51" speaker="Beth" />
    <amr id="GUM_conversation_family-52" order="52" speaker="Rosemary" />
    <amr id="GUM_conversation_family-53" order="53" speaker="Beth" />
    <amr id="GUM_conversation_family-54" order="54" speaker="Rosemary" />
    <amr id="GUM_conversation_family-55" order="55" speaker="Rosemary" />
    <amr id="GUM_conversation_family-56" order="56" speaker="Beth" />
    <amr id="GUM_conversation_family-57" order="57" speaker="Rosemary" />
    <amr id="GUM_conversation_family-58" order="58" speaker="Sherry" />
    <amr id="GUM_conversation_family-59" order="59" speaker="Beth" />
    <amr id="GUM_conversation_family-60" order="60" speaker="Beth" />
    <amr id="GUM_conversation_family-61" order="61" speaker="Beth" />
    <amr id="GUM_conversation_family-62" order="62" speaker="Beth" />
    <amr id="GUM_conversation_family-63" order="63" speaker="Beth" />
    <amr id="GUM_conversation_family-64" order="64" speaker="Sherry" />
    <amr id="GUM_conversation_family-65" order="65" speaker="Sherry" />
    <amr id="GUM_conversation_family-66" order="66" speaker="Beth" />
    <amr id="GUM_conversation_family-67" order="67" speaker="Sherry" />
    <amr id="GUM_conversation_family-68" order="68" speaker="Beth" />
    <amr id="GUM_conversation_family-69" order="69" speaker="Sherry" />
    <amr id="GUM_conversation_family-70" order="70" speaker="Beth" />
    <amr id="GUM_conversation_family-71" order="71" speaker="Sherry" />
    <amr id="GUM_conversation_family-72" order="72" speaker="Beth" />
    <amr id="GUM_conversation_family-73" order="73" speaker="Sherry" />
    <amr id="GUM_conversation_family-74" order="74" speaker="Beth" />
    <amr id="GUM_conversation_family-75" order="75" speaker="Jamie" />
    <amr id="GUM_conversation_family-76" order="76" speaker="Jamie" />
    <amr id="GUM_conversation_family-77" order="77" speaker="Rosemary" />
    <amr id="GUM_conversation_family-78" order="78" speaker="Sherry" />
    <amr id="GUM_conversation_family-79" order="79" speaker="Rosemary" />
    <amr id="GUM_conversation_family-80" order="80" speaker="Jamie" />
    <amr id="GUM_conversation_family-81" order="81" speaker="Jamie" />
    <amr id="GUM_conversation_family-82" order="82" speaker="Sherry" />
    <amr id="GUM_conversation_family-83" order="83" speaker="Rosemary" />
    <amr id="GUM_conversation_family-84" order="84" speaker="Rosemary" />
    <amr id="GUM_conversation_family-85" order="85" speaker="Rosemary" />
    <amr id="GUM_conversation_family-86" order="86" speaker="Jamie" />
    <amr id="GUM_conversation_family-87" order="87" speaker="Sherry" />
    <amr id="GUM_conversation_family-88" order="88" speaker="Sherry" />
    <amr id="GUM_conversation_family-89" order="89" speaker="Beth" />
    <amr id="GUM_conversation_family-90" order="90" speaker="Sherry" />
    <amr id="GUM_conversation_family-91" order="91" speaker="Sherry" />
    <amr id="GUM_conversation_family-92" order="92" speaker="Rosemary" />
    <amr id="GUM_conversation_family-93" order="93" speaker="Beth" />
    <amr id="GUM_conversation_family-94" order="94" speaker="Sherry" />
    <amr id="GUM_conversation_family-95" order="95" speaker="Sherry" />
    <amr id="GUM_conversation_family-96" order="96" speaker="Beth" />
    <amr id="GUM_conversation_family-97" order="97" speaker="Sherry" />
    <amr id="GUM_conversation_family-98" order="98" speaker="Beth" />
    <amr id="GUM_conversation_family-99" order="99" speaker="Rosemary" />
    <amr id="GUM_conversation_family-100" order="100" speaker="Rosemary" />
    <amr id="GUM_conversation_family-101" order="101" speaker="Sherry" />
    <amr id="GUM_conversation_family-102" order="102" speaker="Rosemary" />
    <amr id="GUM_conversation_family-103" order="103" speaker="Sherry" />
    <amr id="GUM_conversation_family-104" order="104" speaker="Sherry" />
    <amr id="GUM_conversation_family-105" order="105" speaker="Beth" />
    <amr id="GUM_conversation_family-106" order="106" speaker="Sherry" />
    <amr id="GUM_conversation_family-107" order="107" speaker="Beth" />
    <amr id="GUM_conversation_family-108" order="108" speaker="Beth" />
    <amr id="GUM_conversation_family-109" order="109" speaker="Sherry" />
    <amr id="GUM_conversation_family-110" order="110" speaker="Sherry" />
    <amr id="GUM_conversation_family-111" order="111" speaker="Beth" />
    <amr id="GUM_conversation_family-112" order="112" speaker="Rosemary" />
    <amr id="GUM_conversation_family-113" order="113" speaker="Beth" />
    <amr id="GUM_conversation_family-114" order="114" speaker="Sherry" />
    <amr id="GUM_conversation_family-115" order="115" speaker="Rosemary" />
    <amr id="GUM_conversation_family-116" order="116" speaker="Beth" />
    <amr id="GUM_conversation_family-117" order="117" speaker="Sherry" />
    <amr id="GUM_conversation_family-118" order="118" speaker="Beth" />
    <amr id="GUM_conversation_family-119" order="119" speaker="Sherry" />
    <amr id="GUM_conversation_family-120" order="120" speaker="Beth" />
    <amr id="GUM_conversation_family-121" order="121" speaker="Rosemary" />
    <amr id="GUM_conversation_family-122" order="122" speaker="Rosemary" />
    <amr id="GUM_conversation_family-123" order="123" speaker="Beth" />
    <amr id="GUM_conversation_family-124" order="124" speaker="Rosemary" />
    <amr id="GUM_conversation_family-125" order="125" speaker="Beth" />
    <amr id="GUM_conversation_family-126" order="126" speaker="Rosemary" />
    <amr id="GUM_conversation_family-127" order="127" speaker="Sherry" />
    <amr id="GUM_conversation_family-128" order="128" speaker="Beth" />
    <amr id="GUM_conversation_family-129" order="129" speaker="Rosemary" />
    <amr id="GUM_conversation_family-130" order="130" speaker="Sherry" />
    <amr id="GUM_conversation_family-131" order="131" speaker="Rosemary" />
    <amr id="GUM_conversation_family-132" order="132" speaker="Sherry" />
    <amr id="GUM_conversation_family-133" order="133" speaker="Sherry" />
    <amr id="GUM_conversation_family-134" order="134" speaker="Beth" />
    <amr id="GUM_conversation_family-135" order="135" speaker="Rosemary" />
    <amr id="GUM_conversation_family-136" order="136" speaker="Sherry" />
    <amr id="GUM_conversation_family-137" order="137" speaker="Rosemary" />
    <amr id="GUM_conversation_family-138" order="138" speaker="Sherry" />
    <amr id="GUM_conversation_family-139" order="139" speaker="Sherry" />
    <amr id="GUM_conversation_family-140" order="140" speaker="Beth" />
    <amr id="GUM_conversation_family-141" order="141" speaker="Sherry" />
    <amr id="GUM_conversation_family-142" order="142" speaker="Beth" />
    <amr id="GUM_conversation_family-143" order="143" speaker="Beth" />
    <amr id="GUM_conversation_family-144" order="144" speaker="Sherry" />
    <amr id="GUM_conversation_family-145" order="145" speaker="Sherry" />
    <amr id="GUM_conversation_family-146" order="146" speaker="Beth" />
    <amr id="GUM_conversation_family-147" order="147" speaker="Sherry" />
    <amr id="GUM_conversation_family-148" order="148" speaker="Sherry" />
    <amr id="GUM_conversation_family-149" order="149" speaker="Beth" />
    <amr id="GUM_conversation_family-150" order="150" speaker="Beth" />
    <amr id="GUM_conversation_family-151" order="151" speaker="Sherry" />
    <amr id="GUM_conversation_family-152" order="152" speaker="Rosemary" />
    <amr id="GUM_conversation_family-153" order="153" speaker="Sherry" />
    <amr id="GUM_conversation_family-154" order="154" speaker="Sherry" />
    <amr id="GUM_conversation_family-155" order="155" speaker="Sherry" />
    <amr id="GUM_conversation_family-156" order="156" speaker="Rosemary" />
    <amr id="GUM_conversation_family-157" order="157" speaker="Rosemary" />
    <amr id="GUM_conversation_family-158" order="158" speaker="Beth" />
    <amr id="GUM_conversation_family-159" order="159" speaker="Rosemary" />
    <amr id="GUM_conversation_family-160" order="160" speaker="Sherry" />
    <amr id="GUM_conversation_family-161" order="161" speaker="Rosemary" />
    <amr id="GUM_conversation_family-162" order="162" speaker="Sherry" />
    <amr id="GUM_conversation_family-163" order="163" speaker="Sherry" />
    <amr id="GUM_conversation_family-164" order="164" speaker="Rosemary" />
    <amr id="GUM_conversation_family-165" order="165" speaker="Sherry" />
    <amr id="GUM_conversation_family-166" order="166" speaker="Rosemary" />
    <amr id="GUM_conversation_family-167" order="167" speaker="Beth" />
    <amr id="GUM_conversation_family-168" order="168" speaker="Sherry" />
    <amr id="GUM_conversation_family-169" order="169" speaker="Rosemary" />
    <amr id="GUM_conversation_family-170" order="170" speaker="Sherry" />
    <amr id="GUM_conversation_family-171" order="171" speaker="Rosemary" />
    <amr id="GUM_conversation_family-172" order="172" speaker="Sherry" />
    <amr id="GUM_conversation_family-173" order="173" speaker="Rosemary" />
    <amr id="GUM_conversation_family-174" order="174" speaker="Beth" />
    <amr id="GUM_conversation_family-175" order="175" speaker="Sherry" />
    <amr id="GUM_conversation_family-176" order="176" speaker="Beth" />
    <amr id="GUM_conversation_family-177" order="177" speaker="Sherry" />
    <amr id="GUM_conversation_family-178" order="178" speaker="Beth" />
    <amr id="GUM_conversation_family-179" order="179" speaker="Sherry" />
    <amr id="GUM_conversation_family-180" order="180" speaker="Sherry" />
    <amr id="GUM_conversation_family-181" order="181" speaker="Sherry" />
    <amr id="GUM_conversation_family-182" order="182" speaker="Beth" />
    <amr id="GUM_conversation_family-183" order="183" speaker="Sherry" />
    <amr id="GUM_conversation_family-184" order="184" speaker="Rosemary" />
    <amr id="GUM_conversation_family-185" order="185" speaker="Sherry" />
    <amr id="GUM_conversation_family-186" order="186" speaker="Sherry" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_conversation_family-2" variable="t" concept="they" />
        <mention id="GUM_conversation_family-4" variable="t" concept="they" />
        <mention id="GUM_conversation_family-22" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_conversation_family-4" variable="m" concept="marry-01" />
        <mention id="GUM_conversation_family-22" variable="m" concept="marry-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_conversation_family-5" variable="i" concept="i" />
        <mention id="GUM_conversation_family-17" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_family-21" parentvariable="b" parentconcept="believe-01" argument="ARG0" />
        <mention id="GUM_conversation_family-24" variable="i" concept="i" />
        <mention id="GUM_conversation_family-29" variable="y" concept="you" />
        <mention id="GUM_conversation_family-31" variable="i" concept="i" />
        <mention id="GUM_conversation_family-33" variable="y" concept="you" />
        <mention id="GUM_conversation_family-41" variable="i" concept="i" />
        <mention id="GUM_conversation_family-42" variable="i" concept="i" />
        <mention id="GUM_conversation_family-48" variable="y" concept="you" />
        <mention id="GUM_conversation_family-68" variable="i" concept="i" />
        <mention id="GUM_conversation_family-92" variable="y" concept="you" />
        <mention id="GUM_conversation_family-93" variable="i" concept="i" />
        <mention id="GUM_conversation_family-95" variable="t" concept="toi" />
        <mention id="GUM_conversation_family-96" variable="i" concept="i" />
        <mention id="GUM_conversation_family-98" variable="i" concept="i" />
        <mention id="GUM_conversation_family-98" variable="i2" concept="it" />
        <mention id="GUM_conversation_family-99" variable="p" concept="person" />
        <mention id="GUM_conversation_family-108" variable="i" concept="i" />
        <mention id="GUM_conversation_family-112" variable="y" concept="you" />
        <mention id="GUM_conversation_family-114" variable="y" concept="you" />
        <mention id="GUM_conversation_family-115" variable="s" concept="she" />
        <mention id="GUM_conversation_family-116" variable="i" concept="i" />
        <mention id="GUM_conversation_family-134" variable="i" concept="i" />
        <mention id="GUM_conversation_family-148" variable="y" concept="you" />
        <mention id="GUM_conversation_family-149" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_conversation_family-5" variable="p2" concept="person" />
        <mention id="GUM_conversation_family-5" variable="s" concept="she" />
        <mention id="GUM_conversation_family-7" variable="s" concept="she" />
        <mention id="GUM_conversation_family-8" variable="s" concept="she" />
        <mention id="GUM_conversation_family-8" variable="s2" concept="she" />
        <mention id="GUM_conversation_family-9" variable="s" concept="she" />
        <mention id="GUM_conversation_family-13" variable="s" concept="she" />
        <mention id="GUM_conversation_family-14" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_conversation_family-5" variable="h" concept="have-03" />
        <mention id="GUM_conversation_family-6" variable="i" concept="it" />
        <mention id="GUM_conversation_family-18" variable="i" concept="it" />
        <mention id="GUM_conversation_family-21" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_conversation_family-6" variable="i2" concept="i" />
        <mention id="GUM_conversation_family-67" variable="i" concept="i" />
        <mention id="GUM_conversation_family-88" variable="i" concept="i" />
        <mention id="GUM_conversation_family-89" variable="y" concept="you" />
        <mention id="GUM_conversation_family-90" variable="i" concept="i" />
        <mention id="GUM_conversation_family-91" variable="i" concept="i" />
        <mention id="GUM_conversation_family-94" variable="p" concept="person" />
        <mention id="GUM_conversation_family-101" variable="i" concept="i" />
        <mention id="GUM_conversation_family-102" variable="y" concept="you" />
        <mention id="GUM_conversation_family-103" variable="i" concept="i" />
        <mention id="GUM_conversation_family-104" variable="i" concept="i" />
        <mention id="GUM_conversation_family-105" variable="p2" concept="person" />
        <mention id="GUM_conversation_family-106" variable="i" concept="i" />
        <mention id="GUM_conversation_family-107" variable="y" concept="you" />
        <mention id="GUM_conversation_family-109" variable="i" concept="i" />
        <mention id="GUM_conversation_family-132" variable="i" concept="i" />
        <mention id="GUM_conversation_family-138" variable="i" concept="i" />
        <mention id="GUM_conversation_family-139" variable="i" concept="i" />
        <mention id="GUM_conversation_family-156" variable="p" concept="person" />
        <mention id="GUM_conversation_family-157" variable="y" concept="you" />
        <mention id="GUM_conversation_family-158" variable="s" concept="she" />
        <mention id="GUM_conversation_family-160" variable="i" concept="i" />
        <mention id="GUM_conversation_family-170" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_conversation_family-7" variable="p2" concept="person" />
        <mention id="GUM_conversation_family-8" variable="p2" concept="person" />
        <mention id="GUM_conversation_family-8" variable="s3" concept="she" />
        <mention id="GUM_conversation_family-11" variable="s" concept="she" />
        <mention id="GUM_conversation_family-12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_conversation_family-26" variable="p" concept="person" />
        <mention id="GUM_conversation_family-28" variable="w" concept="we" />
        <mention id="GUM_conversation_family-29" variable="b" concept="bill" />
        <mention id="GUM_conversation_family-31" variable="b" concept="bill" />
        <mention id="GUM_conversation_family-32" variable="h" concept="he" />
        <mention id="GUM_conversation_family-34" variable="h" concept="he" />
        <mention id="GUM_conversation_family-35" variable="h" concept="he" />
        <mention id="GUM_conversation_family-37" variable="h" concept="he" />
        <mention id="GUM_conversation_family-38" variable="h" concept="he" />
        <mention id="GUM_conversation_family-41" variable="h" concept="he" />
        <mention id="GUM_conversation_family-42" variable="h" concept="he" />
        <mention id="GUM_conversation_family-43" variable="h" concept="he" />
        <mention id="GUM_conversation_family-44" variable="h" concept="he" />
        <implicitrole id="GUM_conversation_family-45" parentvariable="e" parentconcept="eat-01" argument="ARG0" />
        <mention id="GUM_conversation_family-47" variable="h" concept="he" />
        <mention id="GUM_conversation_family-49" variable="h2" concept="he" />
        <mention id="GUM_conversation_family-50" variable="h2" concept="he" />
        <mention id="GUM_conversation_family-58" variable="h" concept="he" />
        <mention id="GUM_conversation_family-60" variable="h" concept="he" />
        <mention id="GUM_conversation_family-61" variable="h" concept="he" />
        <mention id="GUM_conversation_family-64" variable="h" concept="he" />
        <mention id="GUM_conversation_family-66" variable="h" concept="he" />
        <implicitrole id="GUM_conversation_family-67" parentvariable="s" parentconcept="starve-01" argument="ARG1" />
        <mention id="GUM_conversation_family-68" variable="h" concept="he" />
        <mention id="GUM_conversation_family-72" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_conversation_family-35" variable="p" concept="put-01" />
        <mention id="GUM_conversation_family-37" variable="p" concept="put-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_conversation_family-35" variable="f" concept="floor" />
        <mention id="GUM_conversation_family-37" variable="f" concept="floor" />
        <mention id="GUM_conversation_family-38" variable="i" concept="it" />
        <mention id="GUM_conversation_family-38" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_conversation_family-35" variable="b" concept="barn" />
        <mention id="GUM_conversation_family-37" variable="b" concept="barn" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_conversation_family-41" variable="t2" concept="today" />
        <mention id="GUM_conversation_family-93" variable="t2" concept="today" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_conversation_family-42" variable="h2" concept="hay" />
        <mention id="GUM_conversation_family-49" variable="h3" concept="hay" />
        <mention id="GUM_conversation_family-50" variable="h" concept="hay" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_conversation_family-42" variable="b" concept="bale" />
        <mention id="GUM_conversation_family-49" variable="b" concept="bale" />
        <mention id="GUM_conversation_family-50" variable="b" concept="bale" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_conversation_family-42" variable="t2" concept="they" />
        <mention id="GUM_conversation_family-50" variable="t" concept="they" />
        <mention id="GUM_conversation_family-51" variable="t" concept="they" />
        <mention id="GUM_conversation_family-52" variable="t" concept="they" />
        <mention id="GUM_conversation_family-61" variable="t2" concept="they" />
        <mention id="GUM_conversation_family-73" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_conversation_family-42" variable="l2" concept="lunch" />
        <mention id="GUM_conversation_family-49" variable="l" concept="lunch" />
        <mention id="GUM_conversation_family-66" variable="l" concept="lunch" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_conversation_family-42" variable="t4" concept="take-01" />
        <mention id="GUM_conversation_family-49" variable="t2" concept="take-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_conversation_family-43" variable="l" concept="lunch" />
        <mention id="GUM_conversation_family-58" variable="l" concept="lunch" />
        <mention id="GUM_conversation_family-61" variable="l" concept="lunch" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_conversation_family-44" variable="p" concept="person" />
        <mention id="GUM_conversation_family-47" variable="s" concept="she" />
        <mention id="GUM_conversation_family-58" variable="s" concept="she" />
        <mention id="GUM_conversation_family-59" variable="s" concept="she" />
        <mention id="GUM_conversation_family-60" variable="y" concept="you" />
        <mention id="GUM_conversation_family-68" variable="s" concept="she" />
        <mention id="GUM_conversation_family-70" variable="s" concept="she" />
        <mention id="GUM_conversation_family-72" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_conversation_family-47" variable="f" concept="feed-01" />
        <mention id="GUM_conversation_family-58" variable="f" concept="feed-01" />
        <mention id="GUM_conversation_family-59" variable="d" concept="do-02" />
        <mention id="GUM_conversation_family-60" variable="f" concept="feed-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_conversation_family-48" variable="t" concept="this" />
        <mention id="GUM_conversation_family-49" variable="h" concept="have-to-do-with-04" />
        <implicitrole id="GUM_conversation_family-55" parentvariable="s" parentconcept="see-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_conversation_family-49" variable="i" concept="i" />
        <mention id="GUM_conversation_family-55" variable="i" concept="i" />
        <mention id="GUM_conversation_family-76" variable="y" concept="you" />
        <mention id="GUM_conversation_family-84" variable="i" concept="i" />
        <mention id="GUM_conversation_family-85" variable="i" concept="i" />
        <mention id="GUM_conversation_family-99" variable="i" concept="i" />
        <mention id="GUM_conversation_family-173" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_family-184" parentvariable="s" parentconcept="say-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_conversation_family-50" variable="l" concept="lunch" />
        <implicitrole id="GUM_conversation_family-51" parentvariable="e" parentconcept="eat-01" argument="ARG1" />
        <mention id="GUM_conversation_family-72" variable="l" concept="lunch" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_conversation_family-52" variable="t2" concept="there" />
        <mention id="GUM_conversation_family-53" variable="t" concept="there" />
        <mention id="GUM_conversation_family-54" variable="f" concept="field" />
        <mention id="GUM_conversation_family-61" variable="f" concept="field" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_conversation_family-61" variable="t" concept="take-01" />
        <mention id="GUM_conversation_family-62" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_conversation_family-66" variable="g" concept="get-01" />
        <mention id="GUM_conversation_family-67" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_conversation_family-68" variable="l" concept="lunch" />
        <mention id="GUM_conversation_family-68" variable="l2" concept="lunch" />
        <implicitrole id="GUM_conversation_family-68" parentvariable="f" parentconcept="fix-03" argument="ARG1" />
        <mention id="GUM_conversation_family-74" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_conversation_family-68" variable="f" concept="fix-03" />
        <mention id="GUM_conversation_family-70" variable="t" concept="that" />
        <implicitrole id="GUM_conversation_family-70" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_conversation_family-75" variable="l" concept="lemon" />
        <implicitrole id="GUM_conversation_family-78" parentvariable="r" parentconcept="remember-01" argument="ARG1" />
        <mention id="GUM_conversation_family-80" variable="l" concept="lemon" />
        <mention id="GUM_conversation_family-81" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_conversation_family-76" variable="i" concept="i" />
        <mention id="GUM_conversation_family-78" variable="s" concept="she" />
        <mention id="GUM_conversation_family-80" variable="i" concept="i" />
        <mention id="GUM_conversation_family-81" variable="i" concept="i" />
        <mention id="GUM_conversation_family-85" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_conversation_family-77" variable="t" concept="that" />
        <mention id="GUM_conversation_family-79" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_conversation_family-80" variable="i2" concept="it" />
        <mention id="GUM_conversation_family-84" variable="t" concept="there" />
        <mention id="GUM_conversation_family-87" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_conversation_family-87" variable="l" concept="lemon" />
        <mention id="GUM_conversation_family-92" variable="l" concept="lemon" />
        <mention id="GUM_conversation_family-105" variable="l" concept="lemon" />
        <mention id="GUM_conversation_family-106" variable="l" concept="lemon" />
        <mention id="GUM_conversation_family-110" variable="l" concept="lemon" />
        <mention id="GUM_conversation_family-110" variable="l2" concept="lemon" />
        <mention id="GUM_conversation_family-114" variable="l" concept="lemon" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_conversation_family-89" variable="t" concept="tea" />
        <mention id="GUM_conversation_family-90" variable="t" concept="tea" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_conversation_family-92" variable="t" concept="tea" />
        <mention id="GUM_conversation_family-100" variable="t" concept="tea" />
        <implicitrole id="GUM_conversation_family-102" parentvariable="h" parentconcept="have-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_conversation_family-92" variable="p" concept="put-01" />
        <implicitrole id="GUM_conversation_family-96" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_conversation_family-93" variable="t" concept="throat" />
        <mention id="GUM_conversation_family-115" variable="t" concept="throat" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_conversation_family-93" variable="h" concept="have-03" />
        <implicitrole id="GUM_conversation_family-113" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <mention id="GUM_conversation_family-115" variable="h" concept="have-03" />
        <implicitrole id="GUM_conversation_family-119" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <implicitrole id="GUM_conversation_family-119" parentvariable="t2" parentconcept="tell-01" argument="ARG1" />
        <implicitrole id="GUM_conversation_family-123" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_conversation_family-99" variable="t" concept="talk-01" />
        <mention id="GUM_conversation_family-101" variable="i2" concept="it" />
        <mention id="GUM_conversation_family-103" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_conversation_family-105" variable="t" concept="tea" />
        <mention id="GUM_conversation_family-106" variable="t" concept="tea" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_conversation_family-106" variable="p" concept="put-01" />
        <implicitrole id="GUM_conversation_family-107" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_conversation_family-109" variable="t" concept="that" />
        <mention id="GUM_conversation_family-110" variable="o" concept="or" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_conversation_family-110" variable="h" concept="honey" />
        <mention id="GUM_conversation_family-114" variable="h" concept="honey" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_conversation_family-112" variable="p2" concept="person" />
        <mention id="GUM_conversation_family-113" variable="h" concept="he" />
        <mention id="GUM_conversation_family-119" variable="h" concept="he" />
        <mention id="GUM_conversation_family-123" variable="h" concept="he" />
        <mention id="GUM_conversation_family-171" variable="p" concept="person" />
        <mention id="GUM_conversation_family-172" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_conversation_family-112" variable="p" concept="possible-01" />
        <implicitrole id="GUM_conversation_family-114" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_conversation_family-119" variable="p" concept="person" />
        <mention id="GUM_conversation_family-131" variable="p" concept="person" />
        <mention id="GUM_conversation_family-165" variable="p" concept="person" />
        <mention id="GUM_conversation_family-168" variable="p" concept="person" />
        <mention id="GUM_conversation_family-171" variable="s2" concept="she" />
        <mention id="GUM_conversation_family-174" variable="s3" concept="she" />
        <mention id="GUM_conversation_family-181" variable="p" concept="person" />
        <mention id="GUM_conversation_family-184" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="GUM_conversation_family-124" variable="p" concept="person" />
        <implicitrole id="GUM_conversation_family-126" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="GUM_conversation_family-129" variable="p" concept="person" />
        <implicitrole id="GUM_conversation_family-135" parentvariable="t2" parentconcept="train-01" argument="ARG0" />
        <mention id="GUM_conversation_family-136" variable="s2" concept="she" />
        <mention id="GUM_conversation_family-138" variable="s" concept="she" />
        <mention id="GUM_conversation_family-162" variable="s2" concept="she" />
        <implicitrole id="GUM_conversation_family-171" parentvariable="t" parentconcept="thank-01" argument="ARG1" />
        <mention id="GUM_conversation_family-174" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="GUM_conversation_family-126" variable="p" concept="person" />
        <implicitrole id="GUM_conversation_family-135" parentvariable="a2" parentconcept="age-01" argument="ARG1" />
        <implicitrole id="GUM_conversation_family-135" parentvariable="t2" parentconcept="train-01" argument="ARG2" />
        <mention id="GUM_conversation_family-142" variable="p" concept="person" />
        <mention id="GUM_conversation_family-162" variable="p" concept="person" />
        <mention id="GUM_conversation_family-164" variable="s" concept="she" />
        <mention id="GUM_conversation_family-175" variable="s" concept="she" />
        <mention id="GUM_conversation_family-176" variable="p" concept="person" />
        <mention id="GUM_conversation_family-177" variable="y" concept="you" />
        <mention id="GUM_conversation_family-178" variable="s" concept="she" />
        <mention id="GUM_conversation_family-184" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="GUM_conversation_family-126" variable="t" concept="tell-01" />
        <mention id="GUM_conversation_family-128" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="GUM_conversation_family-134" variable="t" concept="train-01" />
        <mention id="GUM_conversation_family-135" variable="t2" concept="train-01" />
        <mention id="GUM_conversation_family-150" variable="t4" concept="that" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="GUM_conversation_family-135" variable="a" concept="and" />
        <mention id="GUM_conversation_family-136" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="GUM_conversation_family-140" variable="i" concept="it" />
        <mention id="GUM_conversation_family-141" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="GUM_conversation_family-143" variable="b" concept="boy" />
        <mention id="GUM_conversation_family-145" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="GUM_conversation_family-146" variable="i" concept="it" />
        <mention id="GUM_conversation_family-152" variable="p" concept="person" />
        <mention id="GUM_conversation_family-153" variable="p" concept="person" />
        <mention id="GUM_conversation_family-155" variable="h" concept="he" />
        <mention id="GUM_conversation_family-161" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-54">
        <mention id="GUM_conversation_family-148" variable="s" concept="slow-05" />
        <implicitrole id="GUM_conversation_family-149" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-55">
        <mention id="GUM_conversation_family-159" variable="i" concept="it" />
        <mention id="GUM_conversation_family-159" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-56">
        <mention id="GUM_conversation_family-162" variable="s" concept="story" />
        <mention id="GUM_conversation_family-163" variable="t2" concept="that" />
        <implicitrole id="GUM_conversation_family-165" parentvariable="a" parentconcept="affect-01" argument="ARG0" />
        <implicitrole id="GUM_conversation_family-168" parentvariable="r" parentconcept="react-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-57">
        <mention id="GUM_conversation_family-164" variable="h" concept="hospital" />
        <implicitrole id="GUM_conversation_family-172" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-58">
        <mention id="GUM_conversation_family-166" variable="b" concept="bronchitis" />
        <mention id="GUM_conversation_family-174" variable="i" concept="it" />
        <mention id="GUM_conversation_family-176" variable="i" concept="it" />
        <mention id="GUM_conversation_family-177" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-59">
        <mention id="GUM_conversation_family-174" variable="o" concept="outgrow-01" />
        <mention id="GUM_conversation_family-176" variable="o" concept="outgrow-01" />
        <mention id="GUM_conversation_family-177" variable="o" concept="outgrow-01" />
        <mention id="GUM_conversation_family-183" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
