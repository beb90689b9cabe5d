<document>
  <sentences docid="GUM_vlog_lipstick">
    <amr id="GUM_vlog_lipstick-1" order="1" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-2" order="2" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-3" order="3" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-4" order="4" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-5" order="5" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-6" order="6" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-7" order="7" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-8" order="8" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-9" order="9" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-10" order="10" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-11" order="11" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-12" order="12" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-13" order="13" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-14" order="14" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-15" order="15" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-16" order="16" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-17" order="17" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-18" order="18" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-19" order="19" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-20" order="20" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-21" order="21" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-22" order="22" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-23" order="23" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-24" order="24" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-25" order="25" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-26" order="26" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-27" order="27" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-28" order="28" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-29" order="29" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-30" order="30" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-31" order="31" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-32" order="32" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-33" order="33" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-34" order="34" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-35" order="35" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-36" order="36" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-37" order="37" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-38" order="38" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-39" order="39" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-40" order="40" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-41" order="41" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-42" order="42" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-43" order="43" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-44" order="44" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-45" order="45" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-46" order="46" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-47" order="47" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-48" order="48" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-49" order="49" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-50" order="50" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-51" order="51" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-52" order="52" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-53" order="53" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-54" order="54" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-55" order="55" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-56" order="56" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-57" order="57" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-58" order="58" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-59" order="59" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-60" order="60" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-61" order="61" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-62" order="62" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-63" order="63" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-64" order="64" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-65" order="65" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-66" order="66" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-67" order="67" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-68" order="68" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-69" order="69" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-70" order="70" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-71" order="71" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-72" order="72" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-73" order="73" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-74" order="74" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-75" order="75" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-76" order="76" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-77" order="77" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-78" order="78" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-79" order="79" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-80" order="80" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-81" order="81" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-82" order="82" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-83" order="83" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-84" order="84" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-85" order="85" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-86" order="86" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-87" order="87" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-88" order="88" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-89" order="89" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-90" order="90" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-91" order="91" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-92" order="92" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-93" order="93" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-94" order="94" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-95" order="95" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-96" order="96" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-97" order="97" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-98" order="98" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-99" order="99" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-100" order="100" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-101" order="101" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-102" order="102" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-103" order="103" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-104" order="104" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-105" order="105" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-106" order="106" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-107" order="107" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-108" order="108" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-109" order="109" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-110" order="110" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-111" order="111" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-112" order="112" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-113" order="113" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-114" order="114" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-115" order="115" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-116" order="116" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-117" order="117" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-118" order="118" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-119" order="119" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-120" order="120" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-121" order="121" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-122" order="122" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-123" order="123" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-124" order="124" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-125" order="125" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-126" order="126" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-127" order="127" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-128" order="128" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-129" order="129" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-130" order="130" speaker="Alyssa Marie" />
    <amr id="GUM_vlog_lipstick-131" order="131" speaker="Alyssa Marie" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_vlog_lipstick-2" variable="i" concept="it" />
        <mention id="GUM_vlog_lipstick-3" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_vlog_lipstick-4" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-5" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-6" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-7" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-9" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-10" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-16" variable="i2" concept="i" />
        <mention id="GUM_vlog_lipstick-19" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-21" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-23" variable="i2" concept="i" />
        <mention id="GUM_vlog_lipstick-27" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-28" variable="i2" concept="i" />
        <mention id="GUM_vlog_lipstick-36" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-37" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-40" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-44" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-52" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-53" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-58" variable="i2" concept="i" />
        <implicitrole id="GUM_vlog_lipstick-58" parentvariable="t" parentconcept="throw-01" argument="ARG0" />
        <mention id="GUM_vlog_lipstick-61" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-71" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_lipstick-71" parentvariable="s2" parentconcept="say-01" argument="ARG0" />
        <mention id="GUM_vlog_lipstick-76" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-79" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-80" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-83" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-84" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-87" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-91" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-92" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-93" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_lipstick-94" parentvariable="t" parentconcept="think-01" argument="ARG0" />
        <mention id="GUM_vlog_lipstick-99" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-101" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-102" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-105" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-113" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-114" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-118" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-124" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-125" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-126" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-127" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-131" variable="i" concept="i" />
        <mention id="GUM_vlog_lipstick-131" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_vlog_lipstick-4" variable="w" concept="we" />
        <mention id="GUM_vlog_lipstick-8" variable="w" concept="we" />
        <mention id="GUM_vlog_lipstick-11" variable="w" concept="we" />
        <mention id="GUM_vlog_lipstick-39" variable="w" concept="we" />
        <mention id="GUM_vlog_lipstick-49" variable="w" concept="we" />
        <mention id="GUM_vlog_lipstick-50" variable="w" concept="we" />
        <implicitrole id="GUM_vlog_lipstick-54" parentvariable="s" parentconcept="see-01" argument="ARG0" />
        <mention id="GUM_vlog_lipstick-68" variable="w" concept="we" />
        <mention id="GUM_vlog_lipstick-72" variable="w" concept="we" />
        <mention id="GUM_vlog_lipstick-82" variable="w" concept="we" />
        <mention id="GUM_vlog_lipstick-119" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_vlog_lipstick-4" variable="t" concept="this" />
        <mention id="GUM_vlog_lipstick-5" variable="t" concept="thing" />
        <mention id="GUM_vlog_lipstick-6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_vlog_lipstick-5" variable="l2" concept="lipstick" />
        <mention id="GUM_vlog_lipstick-7" variable="t" concept="this" />
        <mention id="GUM_vlog_lipstick-7" variable="l2" concept="lipstick" />
        <mention id="GUM_vlog_lipstick-8" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_vlog_lipstick-9" variable="l" concept="lipstick" />
        <mention id="GUM_vlog_lipstick-10" variable="t" concept="that" />
        <mention id="GUM_vlog_lipstick-90" variable="l" concept="lipstick" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_vlog_lipstick-9" variable="p2" concept="part-01" />
        <implicitrole id="GUM_vlog_lipstick-10" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_vlog_lipstick-12" variable="t" concept="this" />
        <mention id="GUM_vlog_lipstick-14" variable="i" concept="it" />
        <mention id="GUM_vlog_lipstick-15" variable="t" concept="this" />
        <mention id="GUM_vlog_lipstick-16" variable="i" concept="it" />
        <mention id="GUM_vlog_lipstick-18" variable="t" concept="this" />
        <mention id="GUM_vlog_lipstick-19" variable="i2" concept="it" />
        <mention id="GUM_vlog_lipstick-20" variable="l2" concept="lipstick" />
        <mention id="GUM_vlog_lipstick-26" variable="p" concept="product" />
        <mention id="GUM_vlog_lipstick-27" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_vlog_lipstick-15" variable="y" concept="you" />
        <mention id="GUM_vlog_lipstick-16" variable="y" concept="you" />
        <mention id="GUM_vlog_lipstick-18" variable="y" concept="you" />
        <mention id="GUM_vlog_lipstick-20" variable="y" concept="you" />
        <mention id="GUM_vlog_lipstick-21" variable="y" concept="you" />
        <mention id="GUM_vlog_lipstick-22" variable="y" concept="you" />
        <mention id="GUM_vlog_lipstick-23" variable="y" concept="you" />
        <mention id="GUM_vlog_lipstick-24" variable="y" concept="you" />
        <mention id="GUM_vlog_lipstick-27" variable="y" concept="you" />
        <mention id="GUM_vlog_lipstick-43" variable="y" concept="you" />
        <mention id="GUM_vlog_lipstick-44" variable="g" concept="guy" />
        <mention id="GUM_vlog_lipstick-57" variable="y" concept="you" />
        <mention id="GUM_vlog_lipstick-69" variable="y" concept="you" />
        <mention id="GUM_vlog_lipstick-70" variable="y" concept="you" />
        <mention id="GUM_vlog_lipstick-74" variable="y" concept="you" />
        <mention id="GUM_vlog_lipstick-87" variable="g" concept="guy" />
        <mention id="GUM_vlog_lipstick-87" variable="y" concept="you" />
        <mention id="GUM_vlog_lipstick-101" variable="g" concept="guy" />
        <mention id="GUM_vlog_lipstick-112" variable="y" concept="you" />
        <mention id="GUM_vlog_lipstick-118" variable="y" concept="you" />
        <mention id="GUM_vlog_lipstick-122" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_vlog_lipstick-20" variable="b" concept="bottom" />
        <mention id="GUM_vlog_lipstick-22" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_vlog_lipstick-20" variable="t" concept="temporal-quantity" />
        <mention id="GUM_vlog_lipstick-26" variable="t2" concept="temporal-quantity" />
        <mention id="GUM_vlog_lipstick-27" variable="t2" concept="temporal-quantity" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_vlog_lipstick-23" variable="s2" concept="symbol" />
        <mention id="GUM_vlog_lipstick-24" variable="t" concept="this" />
        <mention id="GUM_vlog_lipstick-25" variable="i" concept="it" />
        <mention id="GUM_vlog_lipstick-26" variable="i" concept="it" />
        <mention id="GUM_vlog_lipstick-71" variable="s" concept="symbol" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_vlog_lipstick-23" variable="p" concept="product" />
        <mention id="GUM_vlog_lipstick-24" variable="a" concept="and" />
        <mention id="GUM_vlog_lipstick-25" variable="t" concept="there" />
        <mention id="GUM_vlog_lipstick-70" variable="m" concept="makeup" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_vlog_lipstick-27" variable="t4" concept="thing" />
        <mention id="GUM_vlog_lipstick-28" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_vlog_lipstick-28" variable="p" concept="possible-01" />
        <mention id="GUM_vlog_lipstick-29" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_vlog_lipstick-33" variable="d" concept="door" />
        <mention id="GUM_vlog_lipstick-37" variable="d" concept="door" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_vlog_lipstick-33" variable="p" concept="person" />
        <mention id="GUM_vlog_lipstick-40" variable="y" concept="you" />
        <mention id="GUM_vlog_lipstick-41" variable="b" concept="baby" />
        <mention id="GUM_vlog_lipstick-42" variable="y2" concept="you" />
        <mention id="GUM_vlog_lipstick-43" variable="s" concept="she" />
        <mention id="GUM_vlog_lipstick-44" variable="s2" concept="she" />
        <mention id="GUM_vlog_lipstick-45" variable="p" concept="person" />
        <mention id="GUM_vlog_lipstick-46" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_vlog_lipstick-39" variable="c" concept="clean-01" />
        <mention id="GUM_vlog_lipstick-40" variable="c" concept="clean-01" />
        <mention id="GUM_vlog_lipstick-49" variable="t" concept="this" />
        <mention id="GUM_vlog_lipstick-101" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_vlog_lipstick-51" variable="m2" concept="matte" />
        <mention id="GUM_vlog_lipstick-52" variable="t" concept="this" />
        <mention id="GUM_vlog_lipstick-54" variable="t2" concept="this" />
        <mention id="GUM_vlog_lipstick-55" variable="t" concept="this" />
        <mention id="GUM_vlog_lipstick-56" variable="t" concept="this" />
        <mention id="GUM_vlog_lipstick-57" variable="t2" concept="this" />
        <mention id="GUM_vlog_lipstick-58" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_vlog_lipstick-57" variable="f2" concept="fine-04" />
        <implicitrole id="GUM_vlog_lipstick-58" parentvariable="m" parentconcept="make-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_vlog_lipstick-58" variable="p" concept="pile" />
        <mention id="GUM_vlog_lipstick-64" variable="p" concept="pile" />
        <mention id="GUM_vlog_lipstick-77" variable="p" concept="pile" />
        <mention id="GUM_vlog_lipstick-96" variable="p" concept="pile" />
        <mention id="GUM_vlog_lipstick-126" variable="p" concept="pile" />
        <mention id="GUM_vlog_lipstick-130" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_vlog_lipstick-59" variable="t" concept="this" />
        <mention id="GUM_vlog_lipstick-60" variable="t" concept="this" />
        <mention id="GUM_vlog_lipstick-61" variable="t" concept="this" />
        <mention id="GUM_vlog_lipstick-62" variable="t2" concept="this" />
        <mention id="GUM_vlog_lipstick-63" variable="i" concept="it" />
        <mention id="GUM_vlog_lipstick-64" variable="t" concept="this" />
        <mention id="GUM_vlog_lipstick-65" variable="i" concept="it" />
        <mention id="GUM_vlog_lipstick-68" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_vlog_lipstick-61" variable="c" concept="college" />
        <mention id="GUM_vlog_lipstick-76" variable="c" concept="college" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_vlog_lipstick-72" variable="p" concept="product" />
        <mention id="GUM_vlog_lipstick-76" variable="t" concept="this" />
        <mention id="GUM_vlog_lipstick-77" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_vlog_lipstick-73" variable="t" concept="temporal-quantity" />
        <mention id="GUM_vlog_lipstick-74" variable="t" concept="temporal-quantity" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_vlog_lipstick-74" variable="s" concept="suppose-02" />
        <mention id="GUM_vlog_lipstick-75" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_vlog_lipstick-78" variable="c" concept="company" />
        <mention id="GUM_vlog_lipstick-124" variable="c2" concept="company" />
        <mention id="GUM_vlog_lipstick-131" variable="p2" concept="product" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_vlog_lipstick-78" variable="h" concept="have-03" />
        <mention id="GUM_vlog_lipstick-79" variable="t2" concept="this" />
        <mention id="GUM_vlog_lipstick-80" variable="t2" concept="that" />
        <mention id="GUM_vlog_lipstick-83" variable="t" concept="that" />
        <mention id="GUM_vlog_lipstick-84" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_vlog_lipstick-78" variable="p" concept="product" />
        <mention id="GUM_vlog_lipstick-79" variable="t3" concept="they" />
        <mention id="GUM_vlog_lipstick-83" variable="p2" concept="product" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_vlog_lipstick-83" variable="p3" concept="pile" />
        <mention id="GUM_vlog_lipstick-131" variable="t" concept="this" />
        <mention id="GUM_vlog_lipstick-131" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-30">
        <implicitrole id="GUM_vlog_lipstick-87" parentvariable="s" parentconcept="show-01" argument="ARG1" />
        <mention id="GUM_vlog_lipstick-88" variable="t" concept="that" />
        <mention id="GUM_vlog_lipstick-91" variable="t" concept="this" />
        <mention id="GUM_vlog_lipstick-93" variable="t" concept="this" />
        <mention id="GUM_vlog_lipstick-95" variable="t" concept="this" />
        <mention id="GUM_vlog_lipstick-96" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_vlog_lipstick-90" variable="t" concept="temporal-quantity" />
        <mention id="GUM_vlog_lipstick-90" variable="t2" concept="temporal-quantity" />
        <mention id="GUM_vlog_lipstick-91" variable="t2" concept="temporal-quantity" />
        <mention id="GUM_vlog_lipstick-93" variable="t2" concept="temporal-quantity" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_vlog_lipstick-91" variable="h" concept="have-03" />
        <implicitrole id="GUM_vlog_lipstick-92" parentvariable="t" parentconcept="think-01" argument="ARG1" />
        <mention id="GUM_vlog_lipstick-93" variable="h" concept="have-03" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_vlog_lipstick-98" variable="b" concept="black" />
        <mention id="GUM_vlog_lipstick-99" variable="t" concept="thing" />
        <mention id="GUM_vlog_lipstick-103" variable="i" concept="it" />
        <mention id="GUM_vlog_lipstick-104" variable="i" concept="it" />
        <mention id="GUM_vlog_lipstick-105" variable="t2" concept="that" />
        <mention id="GUM_vlog_lipstick-106" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_vlog_lipstick-107" variable="t" concept="this" />
        <mention id="GUM_vlog_lipstick-108" variable="h" concept="have-03" />
        <mention id="GUM_vlog_lipstick-110" variable="t" concept="that" />
        <mention id="GUM_vlog_lipstick-111" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_vlog_lipstick-108" variable="t" concept="temporal-quantity" />
        <mention id="GUM_vlog_lipstick-109" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_vlog_lipstick-111" variable="t2" concept="this" />
        <mention id="GUM_vlog_lipstick-114" variable="t" concept="this" />
        <implicitrole id="GUM_vlog_lipstick-115" parentvariable="e" parentconcept="expire-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_vlog_lipstick-111" variable="f" concept="full-09" />
        <mention id="GUM_vlog_lipstick-112" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_vlog_lipstick-116" variable="l" concept="lipstick" />
        <mention id="GUM_vlog_lipstick-118" variable="i2" concept="it" />
        <mention id="GUM_vlog_lipstick-118" variable="s" concept="she" />
        <mention id="GUM_vlog_lipstick-121" variable="s2" concept="stick" />
        <mention id="GUM_vlog_lipstick-125" variable="t2" concept="this" />
        <mention id="GUM_vlog_lipstick-126" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_vlog_lipstick-119" variable="l" concept="life" />
        <mention id="GUM_vlog_lipstick-121" variable="l" concept="life" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_vlog_lipstick-121" variable="p" concept="product" />
        <mention id="GUM_vlog_lipstick-124" variable="c3" concept="company" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_vlog_lipstick-122" variable="l" concept="lipstick" />
        <mention id="GUM_vlog_lipstick-123" variable="i" concept="it" />
        <mention id="GUM_vlog_lipstick-124" variable="l2" concept="lipstick" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_vlog_lipstick-122" variable="p" concept="package-01" />
        <mention id="GUM_vlog_lipstick-123" variable="b" concept="box" />
        <mention id="GUM_vlog_lipstick-124" variable="b" concept="box" />
        <mention id="GUM_vlog_lipstick-124" variable="b2" concept="box" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_vlog_lipstick-126" variable="t3" concept="temporal-quantity" />
        <mention id="GUM_vlog_lipstick-127" variable="t" concept="temporal-quantity" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_vlog_lipstick-128" variable="t" concept="this" />
        <implicitrole id="GUM_vlog_lipstick-129" parentvariable="e" parentconcept="expire-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
