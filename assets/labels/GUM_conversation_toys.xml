<document>
  <sentences docid="GUM_conversation_toys">
    <amr id="GUM_conversation_toys-1" order="1" speaker="Steven" />
    <amr id="GUM_conversation_toys-2" order="2" speaker="Sheri" />
    <amr id="GUM_conversation_toys-3" order="3" speaker="Steven" />
    <amr id="GUM_conversation_toys-4" order="4" speaker="Sheri" />
    <amr id="GUM_conversation_toys-5" order="5" speaker="Steven" />
    <amr id="GUM_conversation_toys-6" order="6" speaker="Sheri" />
    <amr id="GUM_conversation_toys-7" order="7" speaker="Sheri" />
    <amr id="GUM_conversation_toys-8" order="8" speaker="Steven" />
    <amr id="GUM_conversation_toys-9" order="9" speaker="Sheri" />
    <amr id="GUM_conversation_toys-10" order="10" speaker="Sheri" />
    <amr id="GUM_conversation_toys-11" order="11" speaker="Sheri" />
    <amr id="GUM_conversation_toys-12" order="12" speaker="Steven" />
    <amr id="GUM_conversation_toys-13" order="13" speaker="Sheri" />
    <amr id="GUM_conversation_toys-14" order="14" speaker="Steven" />
    <amr id="GUM_conversation_toys-15" order="15" speaker="Sheri" />
    <amr id="GUM_conversation_toys-16" order="16" speaker="Steven" />
    <amr id="GUM_conversation_toys-17" order="17" speaker="Sheri" />
    <amr id="GUM_conversation_toys-18" order="18" speaker="Sheri" />
    <amr id="GUM_conversation_toys-19" order="19" speaker="Sheri" />
    <amr id="GUM_conversation_toys-20" order="20" speaker="Sheri" />
    <amr id="GUM_conversation_toys-21" order="21" speaker="Steven" />
    <amr id="GUM_conversation_toys-22" order="22" speaker="Sheri" />
    <amr id="GUM_conversation_toys-23" order="23" speaker="Sheri" />
    <amr id="GUM_conversation_toys-24" order="24" speaker="Sheri" />
    <amr id="GUM_conversation_toys-25" order="25" speaker="Sheri" />
    <amr id="GUM_conversation_toys-26" order="26" speaker="Steven" />
    <amr id="GUM_conversation_toys-27" order="27" speaker="Sheri" />
    <amr id="GUM_conversation_toys-28" order="28" speaker="Sheri" />
    <amr id="GUM_conversation_toys-29" order="29" speaker="Steven" />
    <amr id="GUM_conversation_toys-30" order="30" speaker="Sheri" />
    <amr id="GUM_conversation_toys-31" order="31" speaker="Sheri" />
    <amr id="GUM_conversation_toys-32" order="32" speaker="Sheri" />
    <amr id="GUM_conversation_toys-33" order="33" speaker="Steven" />
    <amr id="GUM_conversation_toys-34" order="34" speaker="Sheri" />
    <amr id="GUM_conversation_toys-35" order="35" speaker="Sheri" />
    <amr id="GUM_conversation_toys-36" order="36" speaker="Steven" />
    <amr id="GUM_conversation_toys-37" order="37" speaker="Sheri" />
    <amr id="GUM_conversation_toys-38" order="38" speaker="Sheri" />
    <amr id="GUM_conversation_toys-39" order="39" speaker="Steven" />
    <amr id="GUM_conversation_toys-40" order="40" speaker="Sheri" />
    <amr id="GUM_conversation_toys-41" order="41" speaker="Steven" />
    <amr id="GUM_conversation_toys-42" order="42" speaker="Steven" />
    <amr id="GUM_conversation_toys-43" order="43" speaker="Steven" />
    <amr id="GUM_conversation_toys-44" order="44" speaker="Sheri" />
    <amr id="GUM_conversation_toys-45" order="45" speaker="Steven" />
    <amr id="GUM_conversation_toys-46" order="46" speaker="Sheri" />
    <amr id="GUM_conversation_toys-47" order="47" speaker="Steven" />
    <amr id="GUM_conversation_toys-48" order="48" speaker="Sheri" />
    <amr id="GUM_conversation_toys-49" order="49" speaker="Steven" />
    <amr id="GUM_conversation_toys-50" order="50" speaker="Sheri" />
    <amr id="GUM_conversation_toys-51" order="51" speaker="Sheri" />
    <amr id="GUM_conversation_toys-52" order="52" speaker="Sheri" />
    <amr id="GUM_conversation_toys-53" order="53" speaker="Sheri" />
    <amr id="GUM_conversation_toys-54" order="54" speaker="Sheri" />
    <amr id="GUM_conversation_toys-55" order="55" speaker="Steven" />
    <amr id="GUM_conversation_toys-56" order="56" speaker="Sheri" />
    <amr id="GUM_conversation_toys-57" order="57" speaker="Sheri" />
    <amr id="GUM_conversation_toys-58" order="58" speaker="Steven" />
    <amr id="GUM_conversation_toys-59" order="59" speaker="Sheri" />
    <amr id="GUM_conversation_toys-60" order="60" speaker="Sheri" />
    <amr id="GUM_conversation_toys-61" order="61" speaker="Steven" />
    <amr id="GUM_conversation_toys-62" order="62" speaker="Sheri" />
    <amr id="GUM_conversation_toys-63" order="63" speaker="Steven" />
    <amr id="GUM_conversation_toys-64" order="64" speaker="Sheri" />
    <amr id="GUM_conversation_toys-65" order="65" speaker="Steven" />
    <amr id="GUM_conversation_toys-66" order="66" speaker="Sheri" />
    <amr id="GUM_conversation_toys-67" order="67" speaker="Steven" />
    <amr id="GUM_conversation_toys-68" order="68" speaker="Sheri" />
    <amr id="GUM_conversation_toys-69" order="69" speaker="Steven" />
    <amr id="GUM_conversation_toys-70" order="70" speaker="Sheri" />
    <amr id="GUM_conversation_toys-71" order="71" speaker="Steven" />
    <amr id="GUM_conversation_toys-72" order="72" speaker="Sheri" />
    <amr id="GUM_conversation_toys-73" order="73" speaker="Steven" />
    <amr id="GUM_conversation_toys-74" order="74" speaker="Steven" />
    <amr id="GUM_conversation_toys-75" order="75" speaker="Sheri" />
    <amr id="GUM_conversation_toys-76" order="76" speaker="Steven" />
    <amr id="GUM_conversation_toys-77" order="77" speaker="Sheri" />
    <amr id="GUM_conversation_toys-78" order="78" speaker="Steven" />
    <amr id="GUM_conversation_toys-79" order="79" speaker="Steven" />
    <amr id="GUM_conversation_toys-80" order="80" speaker="Sheri" />
    <amr id="GUM_conversation_toys-81" order="81" speaker="Steven" />
    <amr id="GUM_conversation_toys-82" order="82" speaker="Sheri" />
    <amr id="GUM_conversation_toys-83" order="83" speaker="Steven" />
    <amr id="GUM_conversation_toys-84" order="84" speaker="Steven" />
    <amr id="GUM_conversation_toys-85" order="85" speaker="Steven" />
    <amr id="GUM_conversation_toys-86" order="86" speaker="Sheri" />
    <amr id="GUM_conversation_toys-87" order="87" speaker="Steven" />
    <amr id="GUM_conversation_toys-88" order="88" speaker="Sheri" />
    <amr id="GUM_conversation_toys-89" order="89" speaker="Sheri" />
    <amr id="GUM_conversation_toys-90" order="90" speaker="Steven" />
    <amr id="GUM_conversation_toys-91" order="91" speaker="Sheri" />
    <amr id="GUM_conversation_toys-92" order="92" speaker="Steven" />
    <amr id="GUM_conversation_toys-93" order="93" speaker="Steven" />
    <amr id="GUM_conversation_toys-94" order="94" speaker="Sheri" />
    <amr id="GUM_conversation_toys-95" order="95" speaker="Steven" />
    <amr id="GUM_conversation_toys-96" order="96" speaker="Sheri" />
    <amr id="GUM_conversation_toys-97" order="97" speaker="Steven" />
    <amr id="GUM_conversation_toys-98" order="98" speaker="Sheri" />
    <amr id="GUM_conversation_toys-99" order="99" speaker="Steven" />
    <amr id="GUM_conversation_toys-100" order="100" speaker="Sheri" />
    <amr id="GUM_conversation_toys-101" order="101" speaker="Steven" />
    <amr id="GUM_conversation_toys-102" order="102" speaker="Steven" />
    <amr id="GUM_conversation_toys-103" order="103" speaker="Steven" />
    <amr id="GUM_conversation_toys-104" order="104" speaker="Steven" />
    <amr id="GUM_conversation_toys-105" order="105" speaker="Sheri" />
    <amr id="GUM_conversation_toys-106" order="106" speaker="Steven" />
    <amr id="GUM_conversation_toys-107" order="107" speaker="Steven" />
    <amr id="GUM_conversation_toys-108" order="108" speaker="Sheri" />
    <amr id="GUM_conversation_toys-109" order="109" speaker="Steven" />
    <amr id="GUM_conversation_toys-110" order="110" speaker="Steven" />
    <amr id="GUM_conversation_toys-111" order="111" speaker="Sheri" />
    <amr id="GUM_conversation_toys-112" order="112" speaker="Steven" />
    <amr id="GUM_conversation_toys-113" order="113" speaker="Steven" />
    <amr id="GUM_conversation_toys-114" order="114" speaker="Sheri" />
    <amr id="GUM_conversation_toys-115" order="115" speaker="Sheri" />
    <amr id="GUM_conversation_toys-116" order="116" speaker="Steven" />
    <amr id="GUM_conversation_toys-117" order="117" speaker="Sheri" />
    <amr id="GUM_conversation_toys-118" order="118" speaker="Steven" />
    <amr id="GUM_conversation_toys-119" order="119" speaker="Sheri" />
    <amr id="GUM_conversation_toys-120" order="120" speaker="Steven" />
    <amr id="GUM_conversation_toys-121" order="121" speaker="Sheri" />
    <amr id="GUM_conversation_toys-122" order="122" speaker="Steven" />
    <amr id="GUM_conversation_toys-123" order="123" speaker="Sheri" />
    <amr id="GUM_conversation_toys-124" order="124" speaker="Steven" />
    <amr id="GUM_conversation_toys-125" order="125" speaker="Sheri" />
    <amr id="GUM_conversation_toys-126" order="126" speaker="Sheri" />
    <amr id="GUM_conversation_toys-127" order="127" speaker="Steven" />
    <amr id="GUM_conversation_toys-128" order="128" speaker="Sheri" />
    <amr id="GUM_conversation_toys-129" order="129" speaker="Sheri" />
    <amr id="GUM_conversation_toys-130" order="130" speaker="Steven" />
    <amr id="GUM_conversation_toys-131" order="131" speaker="Sheri" />
    <amr id="GUM_conversation_toys-132" order="132" speaker="Steven" />
    <amr id="GUM_conversation_toys-133" order="133" speaker="Steven" />
    <amr id="GUM_conversation_toys-134" order="134" speaker="Sheri" />
    <amr id="GUM_conversation_toys-135" order="135" speaker="Steven" />
    <amr id="GUM_conversation_toys-136" order="136" speaker="Sheri" />
    <amr id="GUM_conversation_toys-137" order="137" speaker="Sheri" />
    <amr id="GUM_conversation_toys-138" order="138" speaker="Steven" />
    <amr id="GUM_conversation_toys-139" order="139" speaker="Sheri" />
    <amr id="GUM_conversation_toys-140" order="140" speaker="Steven" />
    <amr id="GUM_conversation_toys-141" order="141" speaker="Steven" />
    <amr id="GUM_conversation_toys-142" order="142" speaker="Sheri" />
    <amr id="GUM_conversation_toys-143" order="143" speaker="Sheri" />
    <amr id="GUM_conversation_toys-144" order="144" speaker="Steven" />
    <amr id="GUM_conversation_toys-145" order="145" speaker="Steven" />
    <amr id="GUM_conversation_toys-146" order="146" speaker="Sheri" />
    <amr id="GUM_conversation_toys-147" order="147" speaker="Steven" />
    <amr id="GUM_conversation_toys-148" order="148" speaker="Steven" />
    <amr id="GUM_conversation_toys-149" order="149" speaker="Sheri" />
    <amr id="GUM_conversation_toys-150" order="150" speaker="Sheri" />
    <amr id="GUM_conversation_toys-151" order="151" speaker="Steven" />
    <amr id="GUM_conversation_toys-152" order="152" speaker="Sheri" />
    <amr id="GUM_conversation_toys-153" order="153" speaker="Sheri" />
    <amr id="GUM_conversation_toys-154" order="154" speaker="Steven" />
    <amr id="GUM_conversation_toys-155" order="155" speaker="Sheri" />
    <amr id="GUM_conversation_toys-156" order="156" speaker="Sheri" />
    <amr id="GUM_conversation_toys-157" order="157" speaker="Steven" />
    <amr id="GUM_conversation_toys-158" order="158" speaker="Sheri" />
    <amr id="GUM_conversation_toys-159" order="159" speaker="Sheri" />
    <amr id="GUM_conversation_toys-160" order="160" speaker="Sheri" />
    <amr id="GUM_conversation_toys-161" order="161" speaker="Steven" />
    <amr id="GUM_conversation_toys-162" order="162" speaker="Sheri" />
    <amr id="GUM_conversation_toys-163" order="163" speaker="Sheri" />
    <amr id="GUM_conversation_toys-164" order="164" speaker="Steven" />
    <amr id="GUM_conversation_toys-165" order="165" speaker="Sheri" />
    <amr id="GUM_conversation_toys-166" order="166" speaker="Steven" />
    <amr id="GUM_conversation_toys-167" order="167" speaker="Sheri" />
    <amr id="GUM_conversation_toys-168" order="168" speaker="Sheri" />
    <amr id="GUM_conversation_toys-169" order="169" speaker="Steven" />
    <amr id="GUM_conversation_toys-170" order="170" speaker="Sheri" />
    <amr id="GUM_conversation_toys-171" order="171" speaker="Sheri" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_conversation_toys-1" variable="p" concept="place" />
        <mention id="GUM_conversation_toys-2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_conversation_toys-1" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_toys-1" parentvariable="p2" parentconcept="put-01" argument="ARG0" />
        <mention id="GUM_conversation_toys-3" variable="y" concept="you" />
        <mention id="GUM_conversation_toys-5" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-20" variable="p" concept="person" />
        <mention id="GUM_conversation_toys-22" variable="y" concept="you" />
        <mention id="GUM_conversation_toys-23" variable="y" concept="you" />
        <mention id="GUM_conversation_toys-26" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-28" variable="y" concept="you" />
        <implicitrole id="GUM_conversation_toys-33" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="GUM_conversation_toys-35" variable="p" concept="person" />
        <implicitrole id="GUM_conversation_toys-37" parentvariable="t" parentconcept="tempt-01" argument="ARG1" />
        <mention id="GUM_conversation_toys-38" variable="y" concept="you" />
        <mention id="GUM_conversation_toys-48" variable="p" concept="person" />
        <mention id="GUM_conversation_toys-52" variable="p" concept="person" />
        <mention id="GUM_conversation_toys-55" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-61" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-62" variable="y" concept="you" />
        <mention id="GUM_conversation_toys-63" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-68" variable="y" concept="you" />
        <mention id="GUM_conversation_toys-69" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-70" variable="y" concept="you" />
        <implicitrole id="GUM_conversation_toys-73" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="GUM_conversation_toys-74" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-83" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-84" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-85" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-91" variable="y" concept="you" />
        <mention id="GUM_conversation_toys-100" variable="y" concept="you" />
        <mention id="GUM_conversation_toys-101" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-103" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-105" variable="y" concept="you" />
        <mention id="GUM_conversation_toys-110" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-115" variable="h" concept="honey" />
        <mention id="GUM_conversation_toys-116" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-135" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_toys-147" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="GUM_conversation_toys-168" variable="b2" concept="babe" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_conversation_toys-1" variable="s" concept="shoe" />
        <mention id="GUM_conversation_toys-5" variable="s" concept="shoe" />
        <mention id="GUM_conversation_toys-6" variable="t" concept="they" />
        <mention id="GUM_conversation_toys-8" variable="i" concept="it" />
        <mention id="GUM_conversation_toys-9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_conversation_toys-3" variable="p" concept="person" />
        <mention id="GUM_conversation_toys-5" variable="y" concept="you" />
        <mention id="GUM_conversation_toys-19" variable="i2" concept="i" />
        <mention id="GUM_conversation_toys-21" variable="y" concept="you" />
        <mention id="GUM_conversation_toys-30" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-31" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-32" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-33" variable="p" concept="person" />
        <mention id="GUM_conversation_toys-34" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-37" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-38" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-49" variable="y" concept="you" />
        <mention id="GUM_conversation_toys-50" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-55" variable="p" concept="person" />
        <mention id="GUM_conversation_toys-56" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-60" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-64" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_toys-64" parentvariable="b" parentconcept="bring-01" argument="ARG0" />
        <mention id="GUM_conversation_toys-70" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-72" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-73" variable="p" concept="person" />
        <mention id="GUM_conversation_toys-74" variable="p2" concept="person" />
        <mention id="GUM_conversation_toys-85" variable="y" concept="you" />
        <mention id="GUM_conversation_toys-101" variable="y" concept="you" />
        <mention id="GUM_conversation_toys-109" variable="y" concept="you" />
        <mention id="GUM_conversation_toys-113" variable="y" concept="you" />
        <mention id="GUM_conversation_toys-125" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-134" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-147" variable="p" concept="person" />
        <mention id="GUM_conversation_toys-153" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-154" variable="y" concept="you" />
        <mention id="GUM_conversation_toys-157" variable="y" concept="you" />
        <mention id="GUM_conversation_toys-158" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-159" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-161" variable="y" concept="you" />
        <mention id="GUM_conversation_toys-163" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-166" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-167" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-168" variable="i" concept="i" />
        <mention id="GUM_conversation_toys-169" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_conversation_toys-8" variable="p" concept="person" />
        <mention id="GUM_conversation_toys-9" variable="p" concept="person" />
        <mention id="GUM_conversation_toys-12" variable="g" concept="guy" />
        <mention id="GUM_conversation_toys-14" variable="h" concept="he" />
        <mention id="GUM_conversation_toys-15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_conversation_toys-10" variable="b" concept="burp-01" />
        <mention id="GUM_conversation_toys-11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_conversation_toys-14" variable="m" concept="movie" />
        <mention id="GUM_conversation_toys-16" variable="i" concept="it" />
        <mention id="GUM_conversation_toys-17" variable="p2" concept="person" />
        <mention id="GUM_conversation_toys-18" variable="i" concept="it" />
        <mention id="GUM_conversation_toys-19" variable="i" concept="it" />
        <mention id="GUM_conversation_toys-19" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_conversation_toys-20" variable="t" concept="thing" />
        <mention id="GUM_conversation_toys-21" variable="i" concept="it" />
        <mention id="GUM_conversation_toys-22" variable="a2" concept="and" />
        <mention id="GUM_conversation_toys-38" variable="p" concept="put-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_conversation_toys-22" variable="c" concept="can" />
        <mention id="GUM_conversation_toys-28" variable="t" concept="they" />
        <mention id="GUM_conversation_toys-38" variable="c" concept="can" />
        <mention id="GUM_conversation_toys-39" variable="t" concept="they" />
        <mention id="GUM_conversation_toys-40" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_conversation_toys-22" variable="p2" concept="product" />
        <mention id="GUM_conversation_toys-45" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_conversation_toys-22" variable="b" concept="bag" />
        <mention id="GUM_conversation_toys-28" variable="b" concept="bag" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_conversation_toys-22" variable="b2" concept="bedroom" />
        <mention id="GUM_conversation_toys-28" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_conversation_toys-22" variable="w" concept="we" />
        <mention id="GUM_conversation_toys-43" variable="w" concept="we" />
        <mention id="GUM_conversation_toys-60" variable="w2" concept="we" />
        <mention id="GUM_conversation_toys-63" variable="w" concept="we" />
        <mention id="GUM_conversation_toys-70" variable="w2" concept="we" />
        <mention id="GUM_conversation_toys-74" variable="w" concept="we" />
        <mention id="GUM_conversation_toys-108" variable="w" concept="we" />
        <mention id="GUM_conversation_toys-124" variable="w" concept="we" />
        <mention id="GUM_conversation_toys-126" variable="w" concept="we" />
        <mention id="GUM_conversation_toys-127" variable="y" concept="you" />
        <mention id="GUM_conversation_toys-128" variable="y" concept="you" />
        <mention id="GUM_conversation_toys-129" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_conversation_toys-22" variable="c3" concept="can" />
        <mention id="GUM_conversation_toys-23" variable="t" concept="they" />
        <implicitrole id="GUM_conversation_toys-24" parentvariable="r" parentconcept="recycle-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_conversation_toys-22" variable="s" concept="squish-01" />
        <mention id="GUM_conversation_toys-23" variable="s" concept="squish-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_conversation_toys-26" variable="t" concept="tomorrow" />
        <mention id="GUM_conversation_toys-27" variable="t" concept="tomorrow" />
        <mention id="GUM_conversation_toys-60" variable="t3" concept="tomorrow" />
        <mention id="GUM_conversation_toys-126" variable="t" concept="tomorrow" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_conversation_toys-30" variable="h" concept="here" />
        <mention id="GUM_conversation_toys-30" variable="p" concept="place" />
        <implicitrole id="GUM_conversation_toys-30" parentvariable="c2" parentconcept="clean-up-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_conversation_toys-34" variable="i2" concept="infect-01" />
        <mention id="GUM_conversation_toys-167" variable="i2" concept="infect-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_conversation_toys-34" variable="s" concept="sinus" />
        <mention id="GUM_conversation_toys-167" variable="s" concept="sinus" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_conversation_toys-49" variable="h" concept="half" />
        <mention id="GUM_conversation_toys-50" variable="h" concept="half" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_conversation_toys-49" variable="i" concept="it" />
        <mention id="GUM_conversation_toys-50" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_conversation_toys-52" variable="i" concept="iguana" />
        <mention id="GUM_conversation_toys-53" variable="h" concept="he" />
        <mention id="GUM_conversation_toys-54" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_conversation_toys-52" variable="b" concept="banana" />
        <mention id="GUM_conversation_toys-53" variable="s" concept="some" />
        <mention id="GUM_conversation_toys-54" variable="b" concept="banana" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_conversation_toys-56" variable="t2" concept="this" />
        <mention id="GUM_conversation_toys-59" variable="t" concept="that" />
        <mention id="GUM_conversation_toys-60" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_conversation_toys-56" variable="s" concept="shirt" />
        <mention id="GUM_conversation_toys-59" variable="s" concept="shirt" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_conversation_toys-56" variable="p" concept="person" />
        <mention id="GUM_conversation_toys-59" variable="p" concept="person" />
        <mention id="GUM_conversation_toys-60" variable="t2" concept="they" />
        <mention id="GUM_conversation_toys-60" variable="h" concept="he" />
        <mention id="GUM_conversation_toys-61" variable="p2" concept="person" />
        <mention id="GUM_conversation_toys-62" variable="h" concept="he" />
        <mention id="GUM_conversation_toys-68" variable="p" concept="person" />
        <mention id="GUM_conversation_toys-70" variable="h" concept="he" />
        <mention id="GUM_conversation_toys-84" variable="p" concept="person" />
        <implicitrole id="GUM_conversation_toys-124" parentvariable="g" parentconcept="get-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_conversation_toys-56" variable="s2" concept="scarf" />
        <mention id="GUM_conversation_toys-59" variable="s2" concept="scarf" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_conversation_toys-56" variable="c" concept="company" />
        <mention id="GUM_conversation_toys-59" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_conversation_toys-60" variable="b" concept="birthday" />
        <mention id="GUM_conversation_toys-68" variable="b" concept="birthday" />
        <mention id="GUM_conversation_toys-70" variable="b" concept="birthday" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_conversation_toys-63" variable="c2" concept="company" />
        <mention id="GUM_conversation_toys-64" variable="c2" concept="company" />
        <mention id="GUM_conversation_toys-126" variable="c2" concept="company" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_conversation_toys-64" variable="c" concept="catalog" />
        <mention id="GUM_conversation_toys-65" variable="i" concept="it" />
        <mention id="GUM_conversation_toys-67" variable="i" concept="it" />
        <mention id="GUM_conversation_toys-68" variable="i" concept="it" />
        <mention id="GUM_conversation_toys-69" variable="h2" concept="here" />
        <mention id="GUM_conversation_toys-70" variable="t2" concept="there" />
        <mention id="GUM_conversation_toys-73" variable="h" concept="here" />
        <mention id="GUM_conversation_toys-74" variable="h" concept="here" />
        <mention id="GUM_conversation_toys-79" variable="t" concept="there" />
        <mention id="GUM_conversation_toys-102" variable="h" concept="here" />
        <mention id="GUM_conversation_toys-110" variable="i2" concept="it" />
        <mention id="GUM_conversation_toys-116" variable="i2" concept="it" />
        <mention id="GUM_conversation_toys-118" variable="i" concept="it" />
        <mention id="GUM_conversation_toys-131" variable="i" concept="it" />
        <mention id="GUM_conversation_toys-132" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_conversation_toys-65" variable="t" concept="there" />
        <mention id="GUM_conversation_toys-67" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_conversation_toys-69" variable="t" concept="thing" />
        <mention id="GUM_conversation_toys-70" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_conversation_toys-69" variable="f" concept="festival" />
        <mention id="GUM_conversation_toys-70" variable="f" concept="festival" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_conversation_toys-73" variable="c" concept="coupon" />
        <mention id="GUM_conversation_toys-74" variable="c2" concept="coupon" />
        <mention id="GUM_conversation_toys-81" variable="c" concept="coupon" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_conversation_toys-74" variable="t" concept="thing" />
        <mention id="GUM_conversation_toys-77" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_conversation_toys-79" variable="b2" concept="box" />
        <mention id="GUM_conversation_toys-81" variable="i" concept="it" />
        <mention id="GUM_conversation_toys-83" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_conversation_toys-81" variable="b" concept="bowl" />
        <mention id="GUM_conversation_toys-83" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_conversation_toys-84" variable="s" concept="something" />
        <mention id="GUM_conversation_toys-85" variable="i2" concept="it" />
        <mention id="GUM_conversation_toys-87" variable="i" concept="it" />
        <mention id="GUM_conversation_toys-88" variable="t" concept="that" />
        <mention id="GUM_conversation_toys-93" variable="i" concept="it" />
        <mention id="GUM_conversation_toys-94" variable="i" concept="it" />
        <mention id="GUM_conversation_toys-98" variable="i" concept="it" />
        <mention id="GUM_conversation_toys-100" variable="t" concept="that" />
        <mention id="GUM_conversation_toys-101" variable="i2" concept="it" />
        <mention id="GUM_conversation_toys-102" variable="i" concept="it" />
        <mention id="GUM_conversation_toys-103" variable="i2" concept="it" />
        <mention id="GUM_conversation_toys-104" variable="i" concept="it" />
        <mention id="GUM_conversation_toys-116" variable="t2" concept="thing" />
        <mention id="GUM_conversation_toys-124" variable="i" concept="it" />
        <mention id="GUM_conversation_toys-127" variable="i" concept="it" />
        <mention id="GUM_conversation_toys-128" variable="i" concept="it" />
        <mention id="GUM_conversation_toys-134" variable="i2" concept="it" />
        <mention id="GUM_conversation_toys-134" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_conversation_toys-95" variable="s" concept="say-01" />
        <mention id="GUM_conversation_toys-97" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_conversation_toys-95" variable="r2" concept="room" />
        <mention id="GUM_conversation_toys-97" variable="r" concept="room" />
      </identchain>
      <identchain relationid="rel-41">
        <implicitrole id="GUM_conversation_toys-104" parentvariable="c" parentconcept="cost-01" argument="ARG2" />
        <mention id="GUM_conversation_toys-107" variable="t" concept="that" />
        <mention id="GUM_conversation_toys-108" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_conversation_toys-118" variable="t" concept="this" />
        <mention id="GUM_conversation_toys-119" variable="t" concept="thing" />
        <mention id="GUM_conversation_toys-120" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_conversation_toys-135" variable="m" concept="movie" />
        <mention id="GUM_conversation_toys-137" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_conversation_toys-142" variable="a" concept="amr-unknown" />
        <mention id="GUM_conversation_toys-143" variable="t" concept="that" />
        <mention id="GUM_conversation_toys-144" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_conversation_toys-147" variable="i" concept="it" />
        <mention id="GUM_conversation_toys-148" variable="p" concept="person" />
        <mention id="GUM_conversation_toys-150" variable="p" concept="product" />
        <mention id="GUM_conversation_toys-151" variable="p" concept="product" />
        <mention id="GUM_conversation_toys-152" variable="p" concept="product" />
        <mention id="GUM_conversation_toys-152" variable="t" concept="they" />
        <mention id="GUM_conversation_toys-154" variable="i" concept="it" />
        <mention id="GUM_conversation_toys-157" variable="i" concept="it" />
        <mention id="GUM_conversation_toys-158" variable="b" concept="board" />
        <mention id="GUM_conversation_toys-159" variable="t2" concept="they" />
        <mention id="GUM_conversation_toys-160" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="GUM_conversation_toys-152" variable="w" concept="we" />
        <mention id="GUM_conversation_toys-160" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="GUM_conversation_toys-153" variable="h2" concept="head" />
        <mention id="GUM_conversation_toys-168" variable="h2" concept="head" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="GUM_conversation_toys-153" variable="h" concept="hurt-01" />
        <mention id="GUM_conversation_toys-168" variable="h" concept="hurt-02" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="GUM_conversation_toys-163" variable="b" concept="brain" />
        <mention id="GUM_conversation_toys-166" variable="b" concept="brain" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="GUM_conversation_toys-163" variable="f" concept="feel-02" />
        <mention id="GUM_conversation_toys-164" variable="t" concept="that" />
        <mention id="GUM_conversation_toys-166" variable="f" concept="feel-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
