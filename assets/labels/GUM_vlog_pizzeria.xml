<document>
  <sentences docid="GUM_vlog_pizzeria">
    <amr id="GUM_vlog_pizzeria-1" order="1" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-2" order="2" speaker="Coworker" />
    <amr id="GUM_vlog_pizzeria-3" order="3" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-4" order="4" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-5" order="5" speaker="Coworker" />
    <amr id="GUM_vlog_pizzeria-6" order="6" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-7" order="7" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-8" order="8" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-9" order="9" speaker="Coworker" />
    <amr id="GUM_vlog_pizzeria-10" order="10" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-11" order="11" speaker="Coworker" />
    <amr id="GUM_vlog_pizzeria-12" order="12" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-13" order="13" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-14" order="14" speaker="Coworker" />
    <amr id="GUM_vlog_pizzeria-15" order="15" speaker="Coworker" />
    <amr id="GUM_vlog_pizzeria-16" order="16" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-17" order="17" speaker="Coworker" />
    <amr id="GUM_vlog_pizzeria-18" order="18" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-19" order="19" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-20" order="20" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-21" order="21" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-22" order="22" speaker="Mrs Pellegrino" />
    <amr id="GUM_vlog_pizzeria-23" order="23" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-24" order="24" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-25" order="25" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-26" order="26" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-27" order="27" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-28" order="28" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-29" order="29" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-30" order="30" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-31" order="31" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-32" order="32" speaker="Nonna" />
    <amr id="GUM_vlog_pizzeria-33" order="33" speaker="Nonna" />
    <amr id="GUM_vlog_pizzeria-34" order="34" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-35" order="35" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-36" order="36" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-37" order="37" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-38" order="38" speaker="Nonna" />
    <amr id="GUM_vlog_pizzeria-39" order="39" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-40" order="40" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-41" order="41" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-42" order="42" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-43" order="43" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-44" order="44" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-45" order="45" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-46" order="46" speaker="Mrs Pellegrino" />
    <amr id="GUM_vlog_pizzeria-47" order="47" speaker="Mrs Pellegrino" />
    <amr id="GUM_vlog_pizzeria-48" order="48" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-49" order="49" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-50" order="50" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-51" order="51" speaker="Mrs Pellegrino" />
    <amr id="GUM_vlog_pizzeria-52" order="52" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-53" order="53" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-54" order="54" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-55" order="55" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-56" order="56" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-57" order="57" speaker="Nonna" />
    <amr id="GUM_vlog_pizzeria-58" order="58" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-59" order="59" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-60" order="60" speaker="Mrs Pellegrino" />
    <amr id="GUM_vlog_pizzeria-61" order="61" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-62" order="62" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-63" order="63" speaker="Mrs Pellegrino" />
    <amr id="GUM_vlog_pizzeria-64" order="64" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-65" order="65" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-66" order="66" speaker="Mrs Pellegrino" />
    <amr id="GUM_vlog_pizzeria-67" order="67" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-68" order="68" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-69" order="69" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-70" order="70" speaker="Mrs Pellegrino" />
    <amr id="GUM_vlog_pizzeria-71" order="71" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-72" order="72" speaker="Mrs Pellegrino" />
    <amr id="GUM_vlog_pizzeria-73" order="73" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-74" order="74" speaker="Mrs Pellegrino" />
    <amr id="GUM_vlog_pizzeria-75" order="75" speaker="Mrs Pellegrino" />
    <amr id="GUM_vlog_pizzeria-76" order="76" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-77" order="77" speaker="Mrs Pellegrino" />
    <amr id="GUM_vlog_pizzeria-78" order="78" speaker="Mrs Pellegrino" />
    <amr id="GUM_vlog_pizzeria-79" order="79" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-80" order="80" speaker="Coworker" />
    <amr id="GUM_vlog_pizzeria-81" order="81" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-82" order="82" speaker="Mrs Pellegrino" />
    <amr id="GUM_vlog_pizzeria-83" order="83" speaker="Mrs Pellegrino" />
    <amr id="GUM_vlog_pizzeria-84" order="84" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-85" order="85" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-86" order="86" speaker="Mrs Pellegrino" />
    <amr id="GUM_vlog_pizzeria-87" order="87" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-88" order="88" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-89" order="89" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-90" order="90" speaker="Nonna" />
    <amr id="GUM_vlog_pizzeria-91" order="91" speaker="Nonna" />
    <amr id="GUM_vlog_pizzeria-92" order="92" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-93" order="93" speaker="Coworker" />
    <amr id="GUM_vlog_pizzeria-94" order="94" speaker="Mrs Pellegrino" />
    <amr id="GUM_vlog_pizzeria-95" order="95" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-96" order="96" speaker="Coworker" />
    <amr id="GUM_vlog_pizzeria-97" order="97" speaker="Coworker" />
    <amr id="GUM_vlog_pizzeria-98" order="98" speaker="Coworker" />
    <amr id="GUM_vlog_pizzeria-99" order="99" speaker="Mrs Pellegrino" />
    <amr id="GUM_vlog_pizzeria-100" order="100" speaker="Coworker" />
    <amr id="GUM_vlog_pizzeria-101" order="101" speaker="Coworker" />
    <amr id="GUM_vlog_pizzeria-102" order="102" speaker="Coworker" />
    <amr id="GUM_vlog_pizzeria-103" order="103" speaker="Coworker" />
    <amr id="GUM_vlog_pizzeria-104" order="104" speaker="Coworker" />
    <amr id="GUM_vlog_pizzeria-105" order="105" speaker="Mrs Pellegrino" />
    <amr id="GUM_vlog_pizzeria-106" order="106" speaker="Mrs Pellegrino" />
    <amr id="GUM_vlog_pizzeria-107" order="107" speaker="Mrs Pellegrino" />
    <amr id="GUM_vlog_pizzeria-108" order="108" speaker="Nonna" />
    <amr id="GUM_vlog_pizzeria-109" order="109" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-110" order="110" speaker="Mrs Pellegrino" />
    <amr id="GUM_vlog_pizzeria-111" order="111" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-112" order="112" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-113" order="113" speaker="Coworker" />
    <amr id="GUM_vlog_pizzeria-114" order="114" speaker="Mrs Pellegrino" />
    <amr id="GUM_vlog_pizzeria-115" order="115" speaker="Nonna" />
    <amr id="GUM_vlog_pizzeria-116" order="116" speaker="Nonna" />
    <amr id="GUM_vlog_pizzeria-117" order="117" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-118" order="118" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-119" order="119" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-120" order="120" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-121" order="121" speaker="Nonna" />
    <amr id="GUM_vlog_pizzeria-122" order="122" speaker="Nonna" />
    <amr id="GUM_vlog_pizzeria-123" order="123" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-124" order="124" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-125" order="125" speaker="Giuliana" />
    <amr id="GUM_vlog_pizzeria-126" order="126" speaker="Mrs Pellegrino" />
    <amr id="GUM_vlog_pizzeria-127" order="127" speaker="Giuliana" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_vlog_pizzeria-1" variable="i" concept="it" />
        <mention id="GUM_vlog_pizzeria-1" variable="t" concept="this" />
        <mention id="GUM_vlog_pizzeria-2" variable="v" concept="vlog" />
        <mention id="GUM_vlog_pizzeria-3" variable="t" concept="this" />
        <mention id="GUM_vlog_pizzeria-71" variable="v" concept="vlog" />
        <implicitrole id="GUM_vlog_pizzeria-124" parentvariable="w" parentconcept="watch-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_vlog_pizzeria-2" variable="d" concept="date-entity" />
        <mention id="GUM_vlog_pizzeria-3" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_vlog_pizzeria-4" variable="i" concept="i" />
        <mention id="GUM_vlog_pizzeria-5" variable="y" concept="you" />
        <mention id="GUM_vlog_pizzeria-6" variable="i" concept="i" />
        <mention id="GUM_vlog_pizzeria-10" variable="i" concept="i" />
        <mention id="GUM_vlog_pizzeria-11" variable="y" concept="you" />
        <mention id="GUM_vlog_pizzeria-17" variable="y" concept="you" />
        <mention id="GUM_vlog_pizzeria-18" variable="i" concept="i" />
        <mention id="GUM_vlog_pizzeria-24" variable="i" concept="i" />
        <mention id="GUM_vlog_pizzeria-25" variable="i" concept="i" />
        <mention id="GUM_vlog_pizzeria-26" variable="i" concept="i" />
        <mention id="GUM_vlog_pizzeria-29" variable="i" concept="i" />
        <mention id="GUM_vlog_pizzeria-30" variable="i" concept="i" />
        <mention id="GUM_vlog_pizzeria-31" variable="i" concept="i" />
        <mention id="GUM_vlog_pizzeria-34" variable="i" concept="i" />
        <mention id="GUM_vlog_pizzeria-51" variable="y" concept="you" />
        <mention id="GUM_vlog_pizzeria-57" variable="p2" concept="person" />
        <mention id="GUM_vlog_pizzeria-74" variable="p" concept="person" />
        <implicitrole id="GUM_vlog_pizzeria-75" parentvariable="m" parentconcept="make-01" argument="ARG0" />
        <mention id="GUM_vlog_pizzeria-76" variable="i" concept="i" />
        <mention id="GUM_vlog_pizzeria-109" variable="i" concept="i" />
        <mention id="GUM_vlog_pizzeria-120" variable="i" concept="i" />
        <mention id="GUM_vlog_pizzeria-124" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_vlog_pizzeria-5" variable="v" concept="vlog" />
        <mention id="GUM_vlog_pizzeria-6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_vlog_pizzeria-7" variable="w" concept="we" />
        <mention id="GUM_vlog_pizzeria-99" variable="y" concept="you" />
        <mention id="GUM_vlog_pizzeria-102" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_vlog_pizzeria-7" variable="p" concept="plant" />
        <mention id="GUM_vlog_pizzeria-8" variable="t" concept="they" />
        <mention id="GUM_vlog_pizzeria-9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_vlog_pizzeria-10" variable="p" concept="plant" />
        <implicitrole id="GUM_vlog_pizzeria-11" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
        <mention id="GUM_vlog_pizzeria-12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_vlog_pizzeria-13" variable="b" concept="basil" />
        <mention id="GUM_vlog_pizzeria-16" variable="b" concept="basil" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_vlog_pizzeria-13" variable="a" concept="and" />
        <mention id="GUM_vlog_pizzeria-15" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_vlog_pizzeria-15" variable="i" concept="i" />
        <mention id="GUM_vlog_pizzeria-97" variable="i" concept="i" />
        <mention id="GUM_vlog_pizzeria-98" variable="i" concept="i" />
        <mention id="GUM_vlog_pizzeria-103" variable="i" concept="i" />
        <mention id="GUM_vlog_pizzeria-103" variable="i2" concept="i" />
        <implicitrole id="GUM_vlog_pizzeria-104" parentvariable="t" parentconcept="twist-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_vlog_pizzeria-16" variable="a" concept="and" />
        <mention id="GUM_vlog_pizzeria-17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_vlog_pizzeria-18" variable="p" concept="put-01" />
        <mention id="GUM_vlog_pizzeria-19" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_vlog_pizzeria-21" variable="t" concept="this" />
        <mention id="GUM_vlog_pizzeria-21" variable="p" concept="person" />
        <mention id="GUM_vlog_pizzeria-51" variable="i" concept="i" />
        <mention id="GUM_vlog_pizzeria-52" variable="y" concept="you" />
        <mention id="GUM_vlog_pizzeria-56" variable="y" concept="you" />
        <mention id="GUM_vlog_pizzeria-62" variable="y" concept="you" />
        <mention id="GUM_vlog_pizzeria-69" variable="y" concept="you" />
        <mention id="GUM_vlog_pizzeria-70" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_pizzeria-70" parentvariable="p" parentconcept="pride-01" argument="ARG1" />
        <mention id="GUM_vlog_pizzeria-72" variable="i" concept="i" />
        <mention id="GUM_vlog_pizzeria-74" variable="i" concept="i" />
        <mention id="GUM_vlog_pizzeria-76" variable="y" concept="you" />
        <mention id="GUM_vlog_pizzeria-78" variable="i" concept="i" />
        <mention id="GUM_vlog_pizzeria-85" variable="y" concept="you" />
        <mention id="GUM_vlog_pizzeria-87" variable="y" concept="you" />
        <mention id="GUM_vlog_pizzeria-92" variable="y" concept="you" />
        <mention id="GUM_vlog_pizzeria-110" variable="i" concept="i" />
        <mention id="GUM_vlog_pizzeria-111" variable="y" concept="you" />
        <mention id="GUM_vlog_pizzeria-112" variable="y" concept="you" />
        <mention id="GUM_vlog_pizzeria-126" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_vlog_pizzeria-23" variable="p" concept="person" />
        <mention id="GUM_vlog_pizzeria-24" variable="p" concept="person" />
        <mention id="GUM_vlog_pizzeria-25" variable="s" concept="she" />
        <mention id="GUM_vlog_pizzeria-28" variable="y" concept="you" />
        <mention id="GUM_vlog_pizzeria-48" variable="p" concept="person" />
        <mention id="GUM_vlog_pizzeria-48" variable="s2" concept="she" />
        <mention id="GUM_vlog_pizzeria-49" variable="p2" concept="person" />
        <mention id="GUM_vlog_pizzeria-56" variable="p" concept="person" />
        <implicitrole id="GUM_vlog_pizzeria-57" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="GUM_vlog_pizzeria-78" variable="p" concept="person" />
        <mention id="GUM_vlog_pizzeria-79" variable="p" concept="person" />
        <mention id="GUM_vlog_pizzeria-88" variable="p" concept="person" />
        <mention id="GUM_vlog_pizzeria-89" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_vlog_pizzeria-24" variable="p2" concept="person" />
        <mention id="GUM_vlog_pizzeria-25" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_vlog_pizzeria-27" variable="g" concept="guy" />
        <mention id="GUM_vlog_pizzeria-124" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_vlog_pizzeria-29" variable="t2" concept="they" />
        <mention id="GUM_vlog_pizzeria-34" variable="g" concept="guy" />
        <mention id="GUM_vlog_pizzeria-36" variable="y" concept="you" />
        <mention id="GUM_vlog_pizzeria-40" variable="y" concept="you" />
        <mention id="GUM_vlog_pizzeria-43" variable="y" concept="you" />
        <mention id="GUM_vlog_pizzeria-44" variable="y" concept="you" />
        <mention id="GUM_vlog_pizzeria-45" variable="y" concept="you" />
        <mention id="GUM_vlog_pizzeria-71" variable="g" concept="guy" />
        <mention id="GUM_vlog_pizzeria-81" variable="t" concept="they" />
        <mention id="GUM_vlog_pizzeria-109" variable="t" concept="they" />
        <mention id="GUM_vlog_pizzeria-117" variable="y2" concept="you" />
        <mention id="GUM_vlog_pizzeria-118" variable="y" concept="you" />
        <mention id="GUM_vlog_pizzeria-119" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_vlog_pizzeria-30" variable="t" concept="this" />
        <mention id="GUM_vlog_pizzeria-31" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_vlog_pizzeria-34" variable="i2" concept="it" />
        <mention id="GUM_vlog_pizzeria-35" variable="i" concept="it" />
        <implicitrole id="GUM_vlog_pizzeria-36" parentvariable="t" parentconcept="toss-01" argument="ARG1" />
        <mention id="GUM_vlog_pizzeria-38" variable="i" concept="it" />
        <mention id="GUM_vlog_pizzeria-40" variable="i" concept="it" />
        <mention id="GUM_vlog_pizzeria-45" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_vlog_pizzeria-35" variable="w" concept="we" />
        <mention id="GUM_vlog_pizzeria-53" variable="w" concept="we" />
        <mention id="GUM_vlog_pizzeria-120" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_vlog_pizzeria-36" variable="t" concept="toss-01" />
        <mention id="GUM_vlog_pizzeria-37" variable="i" concept="it" />
        <mention id="GUM_vlog_pizzeria-37" variable="m" concept="motion" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_vlog_pizzeria-40" variable="t" concept="throw-01" />
        <mention id="GUM_vlog_pizzeria-42" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_vlog_pizzeria-45" variable="t" concept="throw-01" />
        <mention id="GUM_vlog_pizzeria-47" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_vlog_pizzeria-48" variable="g" concept="get-03" />
        <implicitrole id="GUM_vlog_pizzeria-48" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_vlog_pizzeria-49" variable="s" concept="sauce" />
        <mention id="GUM_vlog_pizzeria-49" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_vlog_pizzeria-49" variable="b2" concept="blood" />
        <mention id="GUM_vlog_pizzeria-49" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_vlog_pizzeria-51" variable="s" concept="surprise-01" />
        <mention id="GUM_vlog_pizzeria-52" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_vlog_pizzeria-69" variable="i" concept="it" />
        <mention id="GUM_vlog_pizzeria-70" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_vlog_pizzeria-72" variable="h" concept="have-degree-91" />
        <implicitrole id="GUM_vlog_pizzeria-73" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_vlog_pizzeria-76" variable="p" concept="person" />
        <mention id="GUM_vlog_pizzeria-77" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_vlog_pizzeria-76" variable="c" concept="call-01" />
        <mention id="GUM_vlog_pizzeria-76" variable="t" concept="this" />
        <implicitrole id="GUM_vlog_pizzeria-77" parentvariable="r" parentconcept="right-06" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_vlog_pizzeria-84" variable="t" concept="this" />
        <implicitrole id="GUM_vlog_pizzeria-85" parentvariable="t" parentconcept="try-01" argument="ARG1" />
        <mention id="GUM_vlog_pizzeria-89" variable="t" concept="twist-01" />
        <mention id="GUM_vlog_pizzeria-91" variable="t" concept="twist-01" />
      </identchain>
      <identchain relationid="rel-32">
        <implicitrole id="GUM_vlog_pizzeria-89" parentvariable="t" parentconcept="twist-01" argument="ARG1" />
        <mention id="GUM_vlog_pizzeria-91" variable="i" concept="it" />
        <mention id="GUM_vlog_pizzeria-95" variable="i" concept="it" />
        <mention id="GUM_vlog_pizzeria-98" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_vlog_pizzeria-96" variable="i" concept="it" />
        <mention id="GUM_vlog_pizzeria-99" variable="p" concept="play-01" />
        <mention id="GUM_vlog_pizzeria-100" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_vlog_pizzeria-101" variable="f" concept="fun-01" />
        <mention id="GUM_vlog_pizzeria-102" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_vlog_pizzeria-101" variable="w" concept="work-01" />
        <mention id="GUM_vlog_pizzeria-102" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_vlog_pizzeria-102" variable="h2" concept="here" />
        <mention id="GUM_vlog_pizzeria-110" variable="h" concept="here" />
        <mention id="GUM_vlog_pizzeria-111" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_vlog_pizzeria-102" variable="t3" concept="this" />
        <mention id="GUM_vlog_pizzeria-103" variable="t2" concept="that" />
        <mention id="GUM_vlog_pizzeria-104" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_vlog_pizzeria-103" variable="p" concept="possible-01" />
        <implicitrole id="GUM_vlog_pizzeria-103" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_vlog_pizzeria-105" variable="t" concept="this" />
        <implicitrole id="GUM_vlog_pizzeria-106" parentvariable="c" parentconcept="crunch-01" argument="ARG1" />
        <mention id="GUM_vlog_pizzeria-108" variable="i" concept="it" />
        <mention id="GUM_vlog_pizzeria-109" variable="p" concept="pizza" />
        <mention id="GUM_vlog_pizzeria-116" variable="i" concept="it" />
        <mention id="GUM_vlog_pizzeria-119" variable="i" concept="it" />
        <mention id="GUM_vlog_pizzeria-121" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_vlog_pizzeria-106" variable="c" concept="crunch-01" />
        <mention id="GUM_vlog_pizzeria-107" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_vlog_pizzeria-111" variable="w" concept="work-01" />
        <implicitrole id="GUM_vlog_pizzeria-112" parentvariable="h" parentconcept="hire-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_vlog_pizzeria-125" variable="p" concept="person" />
        <mention id="GUM_vlog_pizzeria-127" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
