<document>
  <sentences docid="GUM_vlog_wine">
    <amr id="GUM_vlog_wine-1" order="1" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-2" order="2" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-3" order="3" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-4" order="4" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-5" order="5" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-6" order="6" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-7" order="7" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-8" order="8" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-9" order="9" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-10" order="10" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-11" order="11" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-12" order="12" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-13" order="13" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-14" order="14" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-15" order="15" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-16" order="16" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-17" order="17" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-18" order="18" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-19" order="19" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-20" order="20" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-21" order="21" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-22" order="22" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-23" order="23" speaker="X" />
    <amr id="GUM_vlog_wine-24" order="24" speaker="X" />
    <amr id="GUM_vlog_wine-25" order="25" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-26" order="26" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-27" order="27" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-28" order="28" speaker="X" />
    <amr id="GUM_vlog_wine-29" order="29" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-30" order="30" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-31" order="31" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-32" order="32" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-33" order="33" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-34" order="34" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-35" order="35" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-36" order="36" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-37" order="37" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-38" order="38" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-39" order="39" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-40" order="40" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-41" order="41" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-42" order="42" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-43" order="43" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-44" order="44" speaker="X" />
    <amr id="GUM_vlog_wine-45" order="45" speaker="X" />
    <amr id="GUM_vlog_wine-46" order="46" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-47" order="47" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-48" order="48" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-49" order="49" speaker="X" />
    <amr id="GUM_vlog_wine-50" order="50" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-51" order="51" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-52" order="52" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-53" order="53" speaker="Sommelier" />
    <amr id="GUM_vlog_wine-54" order="54" speaker="X" />
    <amr id="GUM_vlog_wine-55" order="55" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-56" order="56" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-57" order="57" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-58" order="58" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-59" order="59" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-60" order="60" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-61" order="61" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-62" order="62" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-63" order="63" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-64" order="64" speaker="X" />
    <amr id="GUM_vlog_wine-65" order="65" speaker="Y" />
    <amr id="GUM_vlog_wine-66" order="66" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-67" order="67" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-68" order="68" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-69" order="69" speaker="Y" />
    <amr id="GUM_vlog_wine-70" order="70" speaker="X" />
    <amr id="GUM_vlog_wine-71" order="71" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-72" order="72" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-73" order="73" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-74" order="74" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-75" order="75" speaker="Y" />
    <amr id="GUM_vlog_wine-76" order="76" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-77" order="77" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-78" order="78" speaker="Y" />
    <amr id="GUM_vlog_wine-79" order="79" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-80" order="80" speaker="Y" />
    <amr id="GUM_vlog_wine-81" order="81" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-82" order="82" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-83" order="83" speaker="X" />
    <amr id="GUM_vlog_wine-84" order="84" speaker="X" />
    <amr id="GUM_vlog_wine-85" order="85" speaker="X" />
    <amr id="GUM_vlog_wine-86" order="86" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-87" order="87" speaker="X" />
    <amr id="GUM_vlog_wine-88" order="88" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-89" order="89" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-90" order="90" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-91" order="91" speaker="X" />
    <amr id="GUM_vlog_wine-92" order="92" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-93" order="93" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-94" order="94" speaker="Finn Thormeier" />
    <amr id="GUM_vlog_wine-95" order="95" speaker="Finn Thormeier" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_vlog_wine-2" variable="i" concept="i" />
        <mention id="GUM_vlog_wine-6" variable="i" concept="i" />
        <mention id="GUM_vlog_wine-8" variable="i" concept="i" />
        <mention id="GUM_vlog_wine-9" variable="i" concept="i" />
        <mention id="GUM_vlog_wine-10" variable="i" concept="i" />
        <mention id="GUM_vlog_wine-10" variable="i2" concept="i" />
        <mention id="GUM_vlog_wine-11" variable="y" concept="you" />
        <mention id="GUM_vlog_wine-11" variable="s2" concept="sir" />
        <mention id="GUM_vlog_wine-55" variable="i" concept="i" />
        <mention id="GUM_vlog_wine-58" variable="i" concept="i" />
        <mention id="GUM_vlog_wine-61" variable="i" concept="i" />
        <mention id="GUM_vlog_wine-63" variable="i" concept="i" />
        <mention id="GUM_vlog_wine-65" variable="y" concept="you" />
        <mention id="GUM_vlog_wine-66" variable="i" concept="i" />
        <mention id="GUM_vlog_wine-68" variable="i" concept="i" />
        <mention id="GUM_vlog_wine-69" variable="y" concept="you" />
        <mention id="GUM_vlog_wine-70" variable="y" concept="you" />
        <mention id="GUM_vlog_wine-71" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_wine-81" parentvariable="g" parentconcept="get-01" argument="ARG0" />
        <mention id="GUM_vlog_wine-88" variable="i" concept="i" />
        <mention id="GUM_vlog_wine-89" variable="i" concept="i" />
        <mention id="GUM_vlog_wine-94" variable="i" concept="i" />
        <mention id="GUM_vlog_wine-95" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_vlog_wine-2" variable="y" concept="you" />
        <mention id="GUM_vlog_wine-4" variable="y" concept="you" />
        <mention id="GUM_vlog_wine-55" variable="p" concept="person" />
        <mention id="GUM_vlog_wine-67" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_vlog_wine-2" variable="w" concept="wave" />
        <implicitrole id="GUM_vlog_wine-3" parentvariable="o" parentconcept="opposite-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_vlog_wine-4" variable="t" concept="this" />
        <mention id="GUM_vlog_wine-5" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_vlog_wine-6" variable="c2" concept="coffee" />
        <mention id="GUM_vlog_wine-8" variable="c" concept="coffee" />
        <mention id="GUM_vlog_wine-9" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_vlog_wine-6" variable="b" concept="be-from-91" />
        <mention id="GUM_vlog_wine-7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_vlog_wine-6" variable="d" concept="drink-01" />
        <mention id="GUM_vlog_wine-8" variable="d" concept="drink-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_vlog_wine-6" variable="c3" concept="city" />
        <mention id="GUM_vlog_wine-8" variable="c2" concept="city" />
        <mention id="GUM_vlog_wine-9" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_vlog_wine-8" variable="c3" concept="country" />
        <mention id="GUM_vlog_wine-19" variable="c" concept="country" />
        <mention id="GUM_vlog_wine-32" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_vlog_wine-10" variable="w" concept="we" />
        <mention id="GUM_vlog_wine-52" variable="y" concept="you" />
        <implicitrole id="GUM_vlog_wine-53" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
        <mention id="GUM_vlog_wine-56" variable="w" concept="we" />
        <implicitrole id="GUM_vlog_wine-57" parentvariable="h" parentconcept="have-03" argument="ARG0" />
        <mention id="GUM_vlog_wine-59" variable="w" concept="we" />
        <mention id="GUM_vlog_wine-60" variable="w2" concept="we" />
        <mention id="GUM_vlog_wine-90" variable="w" concept="we" />
        <mention id="GUM_vlog_wine-91" variable="w" concept="we" />
        <mention id="GUM_vlog_wine-92" variable="w" concept="we" />
        <mention id="GUM_vlog_wine-93" variable="w" concept="we" />
        <implicitrole id="GUM_vlog_wine-94" parentvariable="e" parentconcept="experience-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_vlog_wine-10" variable="h2" concept="here" />
        <implicitrole id="GUM_vlog_wine-10" parentvariable="h3" parentconcept="head-02" argument="ARG1" />
        <mention id="GUM_vlog_wine-94" variable="h2" concept="home" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_vlog_wine-10" variable="w2" concept="winery" />
        <mention id="GUM_vlog_wine-10" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <implicitrole id="GUM_vlog_wine-11" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="GUM_vlog_wine-23" variable="y" concept="you" />
        <mention id="GUM_vlog_wine-26" variable="i" concept="i" />
        <mention id="GUM_vlog_wine-27" variable="i" concept="i" />
        <mention id="GUM_vlog_wine-44" variable="y" concept="you" />
        <mention id="GUM_vlog_wine-49" variable="y" concept="you" />
        <mention id="GUM_vlog_wine-53" variable="i" concept="i" />
        <mention id="GUM_vlog_wine-54" variable="y" concept="you" />
        <mention id="GUM_vlog_wine-55" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_vlog_wine-11" variable="p" concept="product" />
        <mention id="GUM_vlog_wine-12" variable="p" concept="product" />
        <mention id="GUM_vlog_wine-12" variable="i" concept="it" />
        <implicitrole id="GUM_vlog_wine-12" parentvariable="s" parentconcept="smell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_vlog_wine-13" variable="t" concept="this" />
        <mention id="GUM_vlog_wine-13" variable="p" concept="product" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_vlog_wine-13" variable="d" concept="date-entity" />
        <mention id="GUM_vlog_wine-14" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_vlog_wine-14" variable="p" concept="product" />
        <mention id="GUM_vlog_wine-14" variable="i" concept="it" />
        <mention id="GUM_vlog_wine-15" variable="i" concept="it" />
        <mention id="GUM_vlog_wine-17" variable="i" concept="it" />
        <mention id="GUM_vlog_wine-19" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_vlog_wine-14" variable="p4" concept="product" />
        <mention id="GUM_vlog_wine-18" variable="c" concept="chardonnay" />
        <mention id="GUM_vlog_wine-19" variable="p2" concept="product" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_vlog_wine-21" variable="p" concept="product" />
        <mention id="GUM_vlog_wine-21" variable="p2" concept="product" />
        <mention id="GUM_vlog_wine-21" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_vlog_wine-21" variable="d" concept="date-entity" />
        <mention id="GUM_vlog_wine-39" variable="d" concept="date-entity" />
        <mention id="GUM_vlog_wine-39" variable="d2" concept="date-entity" />
        <mention id="GUM_vlog_wine-42" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_vlog_wine-22" variable="t" concept="this" />
        <mention id="GUM_vlog_wine-23" variable="w" concept="wine" />
        <mention id="GUM_vlog_wine-26" variable="i2" concept="it" />
        <mention id="GUM_vlog_wine-27" variable="t2" concept="they" />
        <mention id="GUM_vlog_wine-29" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_vlog_wine-23" variable="i" concept="i" />
        <mention id="GUM_vlog_wine-27" variable="y2" concept="you" />
        <mention id="GUM_vlog_wine-29" variable="y" concept="you" />
        <mention id="GUM_vlog_wine-31" variable="y" concept="you" />
        <implicitrole id="GUM_vlog_wine-44" parentvariable="w" parentconcept="wait-01" argument="ARG1" />
        <mention id="GUM_vlog_wine-47" variable="y" concept="you" />
        <mention id="GUM_vlog_wine-49" variable="i" concept="i" />
        <mention id="GUM_vlog_wine-54" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_wine-71" parentvariable="c" parentconcept="call-out-15" argument="ARG0" />
        <mention id="GUM_vlog_wine-82" variable="y" concept="you" />
        <mention id="GUM_vlog_wine-83" variable="i" concept="i" />
        <mention id="GUM_vlog_wine-88" variable="y" concept="you" />
        <mention id="GUM_vlog_wine-95" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_vlog_wine-23" variable="t" concept="time" />
        <mention id="GUM_vlog_wine-24" variable="i" concept="it" />
        <implicitrole id="GUM_vlog_wine-25" parentvariable="h" parentconcept="have-degree-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_vlog_wine-27" variable="k" concept="keep-01" />
        <implicitrole id="GUM_vlog_wine-28" parentvariable="d" parentconcept="do-02" argument="ARG1" />
        <mention id="GUM_vlog_wine-29" variable="k" concept="keep-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_vlog_wine-27" variable="c2" concept="cellar" />
        <mention id="GUM_vlog_wine-29" variable="c" concept="cellar" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_vlog_wine-29" variable="w" concept="wine" />
        <mention id="GUM_vlog_wine-44" variable="p" concept="person" />
        <mention id="GUM_vlog_wine-44" variable="t" concept="this" />
        <mention id="GUM_vlog_wine-47" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_vlog_wine-30" variable="w" concept="wine" />
        <mention id="GUM_vlog_wine-31" variable="w" concept="wine" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_vlog_wine-30" variable="t" concept="temporal-quantity" />
        <mention id="GUM_vlog_wine-31" variable="p" concept="period" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_vlog_wine-32" variable="p" concept="product" />
        <mention id="GUM_vlog_wine-33" variable="i" concept="it" />
        <mention id="GUM_vlog_wine-34" variable="i" concept="it" />
        <mention id="GUM_vlog_wine-37" variable="p" concept="product" />
        <mention id="GUM_vlog_wine-39" variable="t" concept="this" />
        <mention id="GUM_vlog_wine-93" variable="p" concept="product" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_vlog_wine-34" variable="a" concept="and" />
        <mention id="GUM_vlog_wine-35" variable="b" concept="both" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_vlog_wine-34" variable="p2" concept="product" />
        <mention id="GUM_vlog_wine-36" variable="f" concept="food-dish" />
        <mention id="GUM_vlog_wine-36" variable="f2" concept="food-dish" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_vlog_wine-38" variable="t" concept="tanins" />
        <implicitrole id="GUM_vlog_wine-38" parentvariable="s" parentconcept="soft-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_vlog_wine-39" variable="p" concept="product" />
        <mention id="GUM_vlog_wine-39" variable="t4" concept="this" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_vlog_wine-39" variable="p3" concept="palette" />
        <mention id="GUM_vlog_wine-39" variable="p4" concept="palate" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_vlog_wine-40" variable="f" concept="food-dish" />
        <mention id="GUM_vlog_wine-41" variable="o" concept="one" />
        <mention id="GUM_vlog_wine-42" variable="t" concept="this" />
        <mention id="GUM_vlog_wine-43" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_vlog_wine-53" variable="p" concept="platter" />
        <mention id="GUM_vlog_wine-56" variable="p" concept="platter" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_vlog_wine-53" variable="c" concept="cheese" />
        <mention id="GUM_vlog_wine-56" variable="c" concept="cheese" />
        <mention id="GUM_vlog_wine-57" variable="c" concept="cheese" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_vlog_wine-56" variable="i" concept="it" />
        <mention id="GUM_vlog_wine-59" variable="t" concept="taste-01" />
        <implicitrole id="GUM_vlog_wine-94" parentvariable="e" parentconcept="experience-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_vlog_wine-56" variable="w2" concept="wine" />
        <mention id="GUM_vlog_wine-58" variable="w" concept="wine" />
        <mention id="GUM_vlog_wine-59" variable="w2" concept="wine" />
        <mention id="GUM_vlog_wine-60" variable="w" concept="wine" />
        <mention id="GUM_vlog_wine-63" variable="i2" concept="it" />
        <mention id="GUM_vlog_wine-66" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_vlog_wine-63" variable="s" concept="spit-01" />
        <implicitrole id="GUM_vlog_wine-65" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_vlog_wine-67" variable="g" concept="glass" />
        <mention id="GUM_vlog_wine-68" variable="t" concept="they" />
        <mention id="GUM_vlog_wine-70" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_vlog_wine-70" variable="h" concept="he" />
        <mention id="GUM_vlog_wine-73" variable="y" concept="you" />
        <mention id="GUM_vlog_wine-75" variable="i" concept="i" />
        <mention id="GUM_vlog_wine-76" variable="y" concept="you" />
        <mention id="GUM_vlog_wine-77" variable="y" concept="you" />
        <mention id="GUM_vlog_wine-77" variable="y2" concept="you" />
        <mention id="GUM_vlog_wine-78" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_vlog_wine-72" variable="o" concept="one" />
        <mention id="GUM_vlog_wine-88" variable="w3" concept="wine" />
        <mention id="GUM_vlog_wine-89" variable="t" concept="thing" />
        <mention id="GUM_vlog_wine-89" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_vlog_wine-73" variable="r" concept="recap-01" />
        <mention id="GUM_vlog_wine-75" variable="r" concept="recap-01" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_vlog_wine-76" variable="w" concept="wine" />
        <mention id="GUM_vlog_wine-77" variable="w" concept="wine" />
        <mention id="GUM_vlog_wine-78" variable="w" concept="wine" />
        <mention id="GUM_vlog_wine-78" variable="p" concept="product" />
        <mention id="GUM_vlog_wine-78" variable="p2" concept="product" />
        <mention id="GUM_vlog_wine-79" variable="t" concept="there" />
        <mention id="GUM_vlog_wine-80" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_vlog_wine-80" variable="b" concept="blend-01" />
        <mention id="GUM_vlog_wine-81" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="GUM_vlog_wine-82" variable="t" concept="thing" />
        <mention id="GUM_vlog_wine-83" variable="p" concept="product" />
        <mention id="GUM_vlog_wine-84" variable="w" concept="wine" />
        <mention id="GUM_vlog_wine-85" variable="w" concept="wine" />
        <mention id="GUM_vlog_wine-86" variable="i2" concept="it" />
        <mention id="GUM_vlog_wine-87" variable="i" concept="it" />
        <mention id="GUM_vlog_wine-88" variable="w" concept="wine" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="GUM_vlog_wine-90" variable="c" concept="choose-01" />
        <mention id="GUM_vlog_wine-91" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="GUM_vlog_wine-92" variable="o" concept="one" />
        <implicitrole id="GUM_vlog_wine-92" parentvariable="h" parentconcept="have-03" argument="ARG1" />
        <implicitrole id="GUM_vlog_wine-92" parentvariable="l" parentconcept="like-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
