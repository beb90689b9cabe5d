<document>
  <sentences docid="GUM_conversation_artist">
    <amr id="GUM_conversation_artist-1" order="1" speaker="Alan" />
    <amr id="GUM_conversation_artist-2" order="2" speaker="Alan" />
    <amr id="GUM_conversation_artist-3" order="3" speaker="Alan" />
    <amr id="GUM_conversation_artist-4" order="4" speaker="Alan" />
    <amr id="GUM_conversation_artist-5" order="5" speaker="Alan" />
    <amr id="GUM_conversation_artist-6" order="6" speaker="Jon" />
    <amr id="GUM_conversation_artist-7" order="7" speaker="Alan" />
    <amr id="GUM_conversation_artist-8" order="8" speaker="Alan" />
    <amr id="GUM_conversation_artist-9" order="9" speaker="Jon" />
    <amr id="GUM_conversation_artist-10" order="10" speaker="Alan" />
    <amr id="GUM_conversation_artist-11" order="11" speaker="Alan" />
    <amr id="GUM_conversation_artist-12" order="12" speaker="Alan" />
    <amr id="GUM_conversation_artist-13" order="13" speaker="Alan" />
    <amr id="GUM_conversation_artist-14" order="14" speaker="Alan" />
    <amr id="GUM_conversation_artist-15" order="15" speaker="Alan" />
    <amr id="GUM_conversation_artist-16" order="16" speaker="Alan" />
    <amr id="GUM_conversation_artist-17" order="17" speaker="Alan" />
    <amr id="GUM_conversation_artist-18" order="18" speaker="Jon" />
    <amr id="GUM_conversation_artist-19" order="19" speaker="Alan" />
    <amr id="GUM_conversation_artist-20" order="20" speaker="Alan" />
    <amr id="GUM_conversation_artist-21" order="21" speaker="Alan" />
    <amr id="GUM_conversation_artist-22" order="22" speaker="Alan" />
    <amr id="GUM_conversation_artist-23" order="23" speaker="Alan" />
    <amr id="GUM_conversation_artist-24" order="24" speaker="Alan" />
    <amr id="GUM_conversation_artist-25" order="25" speaker="Alan" />
    <amr id="GUM_conversation_artist-26" order="26" speaker="Alan" />
    <amr id="GUM_conversation_artist-27" order="27" speaker="Jon" />
    <amr id="GUM_conversation_artist-28" order="28" speaker="Alan" />
    <amr id="GUM_conversation_artist-29" order="29" speaker="Alan" />
    <amr id="GUM_conversation_artist-30" order="30" speaker="Alan" />
    <amr id="GUM_conversation_artist-31" order="31" speaker="Alan" />
    <amr id="GUM_conversation_artist-32" order="32" speaker="Alan" />
    <amr id="GUM_conversation_artist-33" order="33" speaker="Alan" />
    <amr id="GUM_conversation_artist-34" order="34" speaker="Alan" />
    <amr id="GUM_conversation_artist-35" order="35" speaker="Alan" />
    <amr id="GUM_conversation_artist-36" order="36" speaker="Alan" />
    <amr id="GUM_conversation_artist-37" order="37" speaker="Alan" />
    <amr id="GUM_conversation_artist-38" order="38" speaker="Alan" />
    <amr id="GUM_conversation_artist-39" order="39" speaker="Alan" />
    <amr id="GUM_conversation_artist-40" order="40" speaker="Alan" />
    <amr id="GUM_conversation_artist-41" order="41" speaker="Alan" />
    <amr id="GUM_conversation_artist-42" order="42" speaker="Alan" />
    <amr id="GUM_conversation_artist-43" order="43" speaker="Alan" />
    <amr id="GUM_conversation_artist-44" order="44" speaker="Alan" />
    <amr id="GUM_conversation_artist-45" order="45" speaker="Alan" />
    <amr id="GUM_conversation_artist-46" order="46" speaker="Alan" />
    <amr id="GUM_conversation_artist-47" order="47" speaker="Alan" />
    <amr id="GUM_conversation_artist-48" order="48" speaker="Alan" />
    <amr id="GUM_conversation_artist-49" order="49" speaker="Alan" />
    <amr id="GUM_conversation_artist-50" order="50" speaker="Alan" />
    <amr id="GUM_conversation_artist-51" order="51" speaker="Alan" />
    <amr id="GUM_conversation_artist-52" order="52" speaker="Jon" />
    <amr id="GUM_conversation_artist-53" order="53" speaker="Alan" />
    <amr id="GUM_conversation_artist-54" order="54" speaker="Jon" />
    <amr id="GUM_conversation_artist-55" order="55" speaker="Alan" />
    <amr id="GUM_conversation_artist-56" order="56" speaker="Alan" />
    <amr id="GUM_conversation_artist-57" order="57" speaker="Alan" />
    <amr id="GUM_conversation_artist-58" order="58" speaker="Alan" />
    <amr id="GUM_conversation_artist-59" order="59" speaker="Alan" />
    <amr id="GUM_conversation_artist-60" order="60" speaker="Alan" />
    <amr id="GUM_conversation_artist-61" order="61" speaker="Alan" />
    <amr id="GUM_conversation_artist-62" order="62" speaker="Jon" />
    <amr id="GUM_conversation_artist-63" order="63" speaker="Alan" />
    <amr id="GUM_conversation_artist-64" order="64" speaker="Jon" />
    <amr id="GUM_conversation_artist-65" order="65" speaker="Alan" />
    <amr id="GUM_conversation_artist-66" order="66" speaker="Alan" />
    <amr id="GUM_conversation_artist-67" order="67" speaker="Alan" />
    <amr id="GUM_conversation_artist-68" order="68" speaker="Alan" />
    <amr id="GUM_conversation_artist-69" order="69" speaker="Alan" />
    <amr id="GUM_conversation_artist-70" order="70" speaker="Alan" />
    <amr id="GUM_conversation_artist-71" order="71" speaker="Jon" />
    <amr id="GUM_conversation_artist-72" order="72" speaker="Alan" />
    <amr id="GUM_conversation_artist-73" order="73" speaker="Alan" />
    <amr id="GUM_conversation_artist-74" order="74" speaker="Alan" />
    <amr id="GUM_conversation_artist-75" order="75" speaker="Alan" />
    <amr id="GUM_conversation_artist-76" order="76" speaker="Alan" />
    <amr id="GUM_conversation_artist-77" order="77" speaker="Alan" />
    <amr id="GUM_conversation_artist-78" order="78" speaker="Jon" />
    <amr id="GUM_conversation_artist-79" order="79" speaker="Alan" />
    <amr id="GUM_conversation_artist-80" order="80" speaker="Alan" />
    <amr id="GUM_conversation_artist-81" order="81" speaker="Alan" />
    <amr id="GUM_conversation_artist-82" order="82" speaker="Alan" />
    <amr id="GUM_conversation_artist-83" order="83" speaker="Alan" />
    <amr id="GUM_conversation_artist-84" order="84" speaker="Alan" />
    <amr id="GUM_conversation_artist-85" order="85" speaker="Alan" />
    <amr id="GUM_conversation_artist-86" order="86" speaker="Alan" />
    <amr id="GUM_conversation_artist-87" order="87" speaker="Alan" />
    <amr id="GUM_conversation_artist-88" order="88" speaker="Alan" />
    <amr id="GUM_conversation_artist-89" order="89" speaker="Alan" />
    <amr id="GUM_conversation_artist-90" order="90" speaker="Alan" />
    <amr id="GUM_conversation_artist-91" order="91" speaker="Alan" />
    <amr id="GUM_conversation_artist-92" order="92" speaker="Alan" />
    <amr id="GUM_conversation_artist-93" order="93" speaker="Alan" />
    <amr id="GUM_conversation_artist-94" order="94" speaker="Alan" />
    <amr id="GUM_conversation_artist-95" order="95" speaker="Alan" />
    <amr id="GUM_conversation_artist-96" order="96" speaker="Alan" />
    <amr id="GUM_conversation_artist-97" order="97" speaker="Jon" />
    <amr id="GUM_conversation_artist-98" order="98" speaker="Alan" />
    <amr id="GUM_conversation_artist-99" order="99" speaker="Alan" />
    <amr id="GUM_conversation_artist-100" order="100" speaker="Alan" />
    <amr id="GUM_conversation_artist-101" order="101" speaker="Jon" />
    <amr id="GUM_conversation_artist-102" order="102" speaker="Alan" />
    <amr id="GUM_conversation_artist-103" order="103" speaker="Alan" />
    <amr id="GUM_conversation_artist-104" order="104" speaker="Jon" />
    <amr id="GUM_conversation_artist-105" order="105" speaker="Alan" />
    <amr id="GUM_conversation_artist-106" order="106" speaker="Jon" />
    <amr id="GUM_conversation_artist-107" order="107" speaker="Alan" />
    <amr id="GUM_conversation_artist-108" order="108" speaker="Alan" />
    <amr id="GUM_conversation_artist-109" order="109" speaker="Alan" />
    <amr id="GUM_conversation_artist-110" order="110" speaker="Alan" />
    <amr id="GUM_conversation_artist-111" order="111" speaker="Alan" />
    <amr id="GUM_conversation_artist-112" order="112" speaker="Alan" />
    <amr id="GUM_conversation_artist-113" order="113" speaker="Alan" />
    <amr id="GUM_conversation_artist-114" order="114" speaker="Alan" />
    <amr id="GUM_conversation_artist-115" order="115" speaker="Alan" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_conversation_artist-1" variable="p" concept="pouch" />
        <mention id="GUM_conversation_artist-2" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_conversation_artist-1" variable="y" concept="you" />
        <mention id="GUM_conversation_artist-52" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-54" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-71" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-79" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_conversation_artist-2" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-3" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_artist-4" parentvariable="f" parentconcept="forget-01" argument="ARG0" />
        <mention id="GUM_conversation_artist-8" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-10" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-11" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-17" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-19" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_artist-22" parentvariable="s" parentconcept="slam-02" argument="ARG0" />
        <mention id="GUM_conversation_artist-25" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_artist-25" parentvariable="k2" parentconcept="know-01" argument="ARG0" />
        <mention id="GUM_conversation_artist-32" variable="y" concept="you" />
        <mention id="GUM_conversation_artist-33" variable="y" concept="you" />
        <mention id="GUM_conversation_artist-34" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-34" variable="i3" concept="i" />
        <implicitrole id="GUM_conversation_artist-35" parentvariable="s" parentconcept="swap-01" argument="ARG0" />
        <mention id="GUM_conversation_artist-36" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-45" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-46" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_artist-46" parentvariable="p" parentconcept="price-01" argument="ARG3" />
        <mention id="GUM_conversation_artist-47" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-48" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-49" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_artist-49" parentvariable="s" parentconcept="spend-01" argument="ARG0" />
        <mention id="GUM_conversation_artist-50" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-50" variable="i3" concept="i" />
        <mention id="GUM_conversation_artist-52" variable="y" concept="you" />
        <mention id="GUM_conversation_artist-55" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-56" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-57" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-58" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-59" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-60" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-61" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-63" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-66" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-70" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-84" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-86" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-86" variable="i2" concept="i" />
        <mention id="GUM_conversation_artist-88" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-89" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-90" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-95" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-97" variable="y" concept="you" />
        <implicitrole id="GUM_conversation_artist-107" parentvariable="f" parentconcept="forget-01" argument="ARG0" />
        <mention id="GUM_conversation_artist-109" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-111" variable="i" concept="i" />
        <mention id="GUM_conversation_artist-114" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_artist-114" parentvariable="s" parentconcept="strike-04" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_conversation_artist-3" variable="p" concept="person" />
        <mention id="GUM_conversation_artist-29" variable="p" concept="person" />
        <mention id="GUM_conversation_artist-30" variable="s2" concept="she" />
        <mention id="GUM_conversation_artist-36" variable="p" concept="person" />
        <mention id="GUM_conversation_artist-110" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_conversation_artist-3" variable="p2" concept="person" />
        <mention id="GUM_conversation_artist-4" variable="h" concept="he" />
        <mention id="GUM_conversation_artist-5" variable="g" concept="guy" />
        <mention id="GUM_conversation_artist-7" variable="n" concept="nation" />
        <mention id="GUM_conversation_artist-8" variable="h" concept="he" />
        <mention id="GUM_conversation_artist-11" variable="h" concept="he" />
        <mention id="GUM_conversation_artist-13" variable="h3" concept="he" />
        <mention id="GUM_conversation_artist-14" variable="h2" concept="he" />
        <mention id="GUM_conversation_artist-15" variable="h" concept="he" />
        <mention id="GUM_conversation_artist-69" variable="g2" concept="guy" />
        <mention id="GUM_conversation_artist-70" variable="h" concept="he" />
        <implicitrole id="GUM_conversation_artist-71" parentvariable="c" parentconcept="connect-01" argument="ARG2" />
        <implicitrole id="GUM_conversation_artist-73" parentvariable="c" parentconcept="connect-01" argument="ARG2" />
        <mention id="GUM_conversation_artist-102" variable="p" concept="person" />
        <mention id="GUM_conversation_artist-105" variable="p" concept="person" />
        <mention id="GUM_conversation_artist-107" variable="h" concept="he" />
        <mention id="GUM_conversation_artist-108" variable="p" concept="person" />
        <mention id="GUM_conversation_artist-109" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_conversation_artist-3" variable="c" concept="country" />
        <mention id="GUM_conversation_artist-7" variable="c" concept="country" />
        <mention id="GUM_conversation_artist-13" variable="c" concept="country" />
        <mention id="GUM_conversation_artist-14" variable="t2" concept="there" />
        <mention id="GUM_conversation_artist-14" variable="t3" concept="there" />
        <mention id="GUM_conversation_artist-44" variable="c" concept="country" />
        <mention id="GUM_conversation_artist-100" variable="c" concept="country" />
        <mention id="GUM_conversation_artist-105" variable="c" concept="country" />
        <mention id="GUM_conversation_artist-105" variable="t2" concept="there" />
        <mention id="GUM_conversation_artist-110" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_conversation_artist-8" variable="p" concept="painting" />
        <mention id="GUM_conversation_artist-13" variable="p4" concept="painting" />
        <mention id="GUM_conversation_artist-15" variable="p" concept="painting" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_conversation_artist-8" variable="m" concept="monetary-quantity" />
        <mention id="GUM_conversation_artist-9" variable="m" concept="money" />
        <implicitrole id="GUM_conversation_artist-10" parentvariable="s" parentconcept="spend-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_conversation_artist-9" variable="d" concept="day" />
        <mention id="GUM_conversation_artist-10" variable="b" concept="before" />
        <mention id="GUM_conversation_artist-37" variable="d" concept="day" />
        <mention id="GUM_conversation_artist-42" variable="t2" concept="time" />
        <mention id="GUM_conversation_artist-90" variable="t" concept="time" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_conversation_artist-13" variable="a" concept="and" />
        <mention id="GUM_conversation_artist-14" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_conversation_artist-13" variable="p2" concept="person" />
        <implicitrole id="GUM_conversation_artist-13" parentvariable="h5" parentconcept="have-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_conversation_artist-14" variable="w" concept="we" />
        <mention id="GUM_conversation_artist-16" variable="w" concept="we" />
        <implicitrole id="GUM_conversation_artist-17" parentvariable="r2" parentconcept="ride-01" argument="ARG0" />
        <mention id="GUM_conversation_artist-19" variable="w" concept="we" />
        <mention id="GUM_conversation_artist-21" variable="w" concept="we" />
        <mention id="GUM_conversation_artist-23" variable="w" concept="we" />
        <mention id="GUM_conversation_artist-24" variable="w" concept="we" />
        <mention id="GUM_conversation_artist-26" variable="w" concept="we" />
        <mention id="GUM_conversation_artist-28" variable="w" concept="we" />
        <mention id="GUM_conversation_artist-44" variable="w3" concept="we" />
        <implicitrole id="GUM_conversation_artist-44" parentvariable="b" parentconcept="buy-01" argument="ARG0" />
        <mention id="GUM_conversation_artist-47" variable="w" concept="we" />
        <mention id="GUM_conversation_artist-48" variable="w" concept="we" />
        <mention id="GUM_conversation_artist-51" variable="w" concept="we" />
        <mention id="GUM_conversation_artist-75" variable="w" concept="we" />
        <mention id="GUM_conversation_artist-84" variable="w2" concept="we" />
        <mention id="GUM_conversation_artist-88" variable="w2" concept="we" />
        <mention id="GUM_conversation_artist-112" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_conversation_artist-15" variable="c" concept="city" />
        <mention id="GUM_conversation_artist-17" variable="c" concept="city" />
        <mention id="GUM_conversation_artist-21" variable="c" concept="city" />
        <mention id="GUM_conversation_artist-37" variable="c" concept="city" />
        <mention id="GUM_conversation_artist-40" variable="i" concept="it" />
        <mention id="GUM_conversation_artist-40" variable="t" concept="there" />
        <mention id="GUM_conversation_artist-42" variable="t" concept="there" />
        <mention id="GUM_conversation_artist-47" variable="t" concept="there" />
        <mention id="GUM_conversation_artist-51" variable="t" concept="there" />
        <mention id="GUM_conversation_artist-83" variable="t" concept="there" />
        <mention id="GUM_conversation_artist-84" variable="c" concept="city" />
        <mention id="GUM_conversation_artist-88" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_conversation_artist-16" variable="p2" concept="place" />
        <mention id="GUM_conversation_artist-19" variable="c" concept="city" />
        <mention id="GUM_conversation_artist-19" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_conversation_artist-16" variable="p" concept="person" />
        <mention id="GUM_conversation_artist-21" variable="h" concept="he" />
        <mention id="GUM_conversation_artist-22" variable="g" concept="guy" />
        <mention id="GUM_conversation_artist-23" variable="h2" concept="he" />
        <mention id="GUM_conversation_artist-23" variable="h3" concept="he" />
        <mention id="GUM_conversation_artist-24" variable="h" concept="he" />
        <mention id="GUM_conversation_artist-26" variable="t2" concept="they" />
        <mention id="GUM_conversation_artist-27" variable="h" concept="he" />
        <implicitrole id="GUM_conversation_artist-28" parentvariable="t" parentconcept="take-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_conversation_artist-17" variable="r2" concept="ride-01" />
        <mention id="GUM_conversation_artist-17" variable="r5" concept="ride-01" />
        <mention id="GUM_conversation_artist-19" variable="g" concept="go-02" />
        <mention id="GUM_conversation_artist-21" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_conversation_artist-26" variable="t" concept="take-01" />
        <mention id="GUM_conversation_artist-28" variable="t" concept="take-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_conversation_artist-26" variable="g" concept="guy" />
        <mention id="GUM_conversation_artist-28" variable="a" concept="artist" />
        <implicitrole id="GUM_conversation_artist-30" parentvariable="p" parentconcept="paint-02" argument="ARG0" />
        <mention id="GUM_conversation_artist-31" variable="h" concept="he" />
        <mention id="GUM_conversation_artist-32" variable="h" concept="he" />
        <implicitrole id="GUM_conversation_artist-32" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <implicitrole id="GUM_conversation_artist-32" parentvariable="d2" parentconcept="deal-01" argument="ARG1" />
        <mention id="GUM_conversation_artist-33" variable="h" concept="he" />
        <implicitrole id="GUM_conversation_artist-35" parentvariable="s" parentconcept="swap-01" argument="ARG2" />
        <mention id="GUM_conversation_artist-38" variable="g" concept="guy" />
        <mention id="GUM_conversation_artist-41" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_conversation_artist-26" variable="s" concept="studio" />
        <mention id="GUM_conversation_artist-28" variable="s" concept="studio" />
        <mention id="GUM_conversation_artist-29" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_conversation_artist-30" variable="t" concept="thing" />
        <mention id="GUM_conversation_artist-33" variable="p" concept="painting" />
        <implicitrole id="GUM_conversation_artist-35" parentvariable="s" parentconcept="swap-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_conversation_artist-31" variable="r" concept="recorder" />
        <mention id="GUM_conversation_artist-33" variable="r" concept="recorder" />
        <mention id="GUM_conversation_artist-34" variable="i2" concept="it" />
        <implicitrole id="GUM_conversation_artist-35" parentvariable="s" parentconcept="swap-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_conversation_artist-31" variable="w" concept="want-01" />
        <mention id="GUM_conversation_artist-33" variable="w" concept="want-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_conversation_artist-32" variable="d2" concept="deal-01" />
        <mention id="GUM_conversation_artist-34" variable="t" concept="that" />
        <mention id="GUM_conversation_artist-35" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_conversation_artist-40" variable="p" concept="person" />
        <mention id="GUM_conversation_artist-42" variable="p" concept="person" />
        <mention id="GUM_conversation_artist-83" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_conversation_artist-43" variable="t" concept="they" />
        <mention id="GUM_conversation_artist-80" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_conversation_artist-44" variable="p" concept="painting" />
        <mention id="GUM_conversation_artist-45" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-26">
        <implicitrole id="GUM_conversation_artist-44" parentvariable="b" parentconcept="buy-01" argument="ARG3" />
        <mention id="GUM_conversation_artist-45" variable="m" concept="monetary-quantity" />
        <mention id="GUM_conversation_artist-46" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_conversation_artist-50" variable="p" concept="paint" />
        <mention id="GUM_conversation_artist-50" variable="p4" concept="painting" />
        <mention id="GUM_conversation_artist-53" variable="t" concept="this" />
        <mention id="GUM_conversation_artist-53" variable="i" concept="it" />
        <mention id="GUM_conversation_artist-54" variable="t" concept="that" />
        <mention id="GUM_conversation_artist-55" variable="p" concept="painting" />
        <mention id="GUM_conversation_artist-56" variable="i2" concept="it" />
        <mention id="GUM_conversation_artist-57" variable="i2" concept="it" />
        <mention id="GUM_conversation_artist-58" variable="p2" concept="piece" />
        <mention id="GUM_conversation_artist-60" variable="s2" concept="something" />
        <mention id="GUM_conversation_artist-61" variable="t" concept="this" />
        <mention id="GUM_conversation_artist-62" variable="i" concept="it" />
        <mention id="GUM_conversation_artist-63" variable="i2" concept="it" />
        <mention id="GUM_conversation_artist-64" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_conversation_artist-50" variable="p2" concept="person" />
        <mention id="GUM_conversation_artist-58" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_conversation_artist-50" variable="p3" concept="person" />
        <mention id="GUM_conversation_artist-51" variable="s" concept="she" />
        <mention id="GUM_conversation_artist-61" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_conversation_artist-59" variable="g" concept="guy" />
        <mention id="GUM_conversation_artist-60" variable="p2" concept="person" />
        <mention id="GUM_conversation_artist-61" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_conversation_artist-60" variable="m" concept="monetary-quantity" />
        <implicitrole id="GUM_conversation_artist-61" parentvariable="g" parentconcept="get-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_conversation_artist-64" variable="c" concept="color" />
        <mention id="GUM_conversation_artist-65" variable="c" concept="color" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_conversation_artist-67" variable="p" concept="person" />
        <mention id="GUM_conversation_artist-68" variable="a" concept="artist" />
        <mention id="GUM_conversation_artist-69" variable="g" concept="guy" />
        <implicitrole id="GUM_conversation_artist-71" parentvariable="c" parentconcept="connect-01" argument="ARG1" />
        <implicitrole id="GUM_conversation_artist-73" parentvariable="c" parentconcept="connect-01" argument="ARG1" />
        <mention id="GUM_conversation_artist-89" variable="g" concept="guy" />
        <mention id="GUM_conversation_artist-90" variable="h2" concept="he" />
        <mention id="GUM_conversation_artist-91" variable="h" concept="he" />
        <mention id="GUM_conversation_artist-92" variable="h" concept="he" />
        <mention id="GUM_conversation_artist-93" variable="h" concept="he" />
        <mention id="GUM_conversation_artist-97" variable="h" concept="he" />
        <mention id="GUM_conversation_artist-99" variable="h" concept="he" />
        <mention id="GUM_conversation_artist-100" variable="h" concept="he" />
        <mention id="GUM_conversation_artist-109" variable="g" concept="guy" />
        <implicitrole id="GUM_conversation_artist-111" parentvariable="p" parentconcept="paint-02" argument="ARG0" />
        <mention id="GUM_conversation_artist-113" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_conversation_artist-71" variable="c" concept="connect-01" />
        <mention id="GUM_conversation_artist-74" variable="c" concept="connect-01" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_conversation_artist-75" variable="p" concept="park" />
        <mention id="GUM_conversation_artist-80" variable="a" concept="area" />
        <mention id="GUM_conversation_artist-81" variable="p" concept="park" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_conversation_artist-75" variable="t" concept="that" />
        <mention id="GUM_conversation_artist-76" variable="d" concept="district" />
        <mention id="GUM_conversation_artist-77" variable="l" concept="location" />
        <mention id="GUM_conversation_artist-78" variable="t" concept="thing" />
        <mention id="GUM_conversation_artist-80" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_conversation_artist-76" variable="a" concept="artist" />
        <mention id="GUM_conversation_artist-79" variable="a" concept="artist" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_conversation_artist-76" variable="p" concept="put-01" />
        <mention id="GUM_conversation_artist-79" variable="p" concept="put-01" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_conversation_artist-76" variable="p2" concept="painting" />
        <mention id="GUM_conversation_artist-79" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_conversation_artist-81" variable="p2" concept="painting" />
        <mention id="GUM_conversation_artist-81" variable="p3" concept="painting" />
        <mention id="GUM_conversation_artist-82" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_conversation_artist-84" variable="a2" concept="area" />
        <mention id="GUM_conversation_artist-84" variable="a3" concept="area" />
        <mention id="GUM_conversation_artist-85" variable="i" concept="it" />
        <mention id="GUM_conversation_artist-87" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_conversation_artist-84" variable="t" concept="they" />
        <mention id="GUM_conversation_artist-87" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_conversation_artist-88" variable="w" concept="walk-01" />
        <mention id="GUM_conversation_artist-95" variable="w" concept="walk-01" />
        <mention id="GUM_conversation_artist-97" variable="w" concept="walk-01" />
        <mention id="GUM_conversation_artist-112" variable="g" concept="go-02" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_conversation_artist-88" variable="g" concept="gallery" />
        <mention id="GUM_conversation_artist-95" variable="t" concept="there" />
        <mention id="GUM_conversation_artist-97" variable="s" concept="studio" />
        <mention id="GUM_conversation_artist-98" variable="i" concept="it" />
        <mention id="GUM_conversation_artist-99" variable="t" concept="there" />
        <implicitrole id="GUM_conversation_artist-112" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <mention id="GUM_conversation_artist-114" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_conversation_artist-95" variable="p" concept="painting" />
        <mention id="GUM_conversation_artist-96" variable="t" concept="they" />
        <mention id="GUM_conversation_artist-111" variable="t4" concept="this" />
        <mention id="GUM_conversation_artist-113" variable="p" concept="painting" />
        <mention id="GUM_conversation_artist-114" variable="t2" concept="they" />
        <mention id="GUM_conversation_artist-115" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="GUM_conversation_artist-103" variable="t" concept="they" />
        <mention id="GUM_conversation_artist-112" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="GUM_conversation_artist-111" variable="s" concept="size" />
        <mention id="GUM_conversation_artist-113" variable="s" concept="size" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
