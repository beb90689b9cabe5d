<document>
  <sentences docid="GUM_speech_trump">
    <amr id="GUM_speech_trump-1" order="1" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-2" order="2" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-3" order="3" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-4" order="4" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-5" order="5" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-6" order="6" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-7" order="7" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-8" order="8" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-9" order="9" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-10" order="10" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-11" order="11" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-12" order="12" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-13" order="13" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-14" order="14" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-15" order="15" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-16" order="16" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-17" order="17" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-18" order="18" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-19" order="19" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-20" order="20" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-21" order="21" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-22" order="22" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-23" order="23" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-24" order="24" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-25" order="25" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-26" order="26" speaker="Aud1" />
    <amr id="GUM_speech_trump-27" order="27" speaker="Aud1" />
    <amr id="GUM_speech_trump-28" order="28" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-29" order="29" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-30" order="30" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-31" order="31" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-32" order="32" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-33" order="33" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-34" order="34" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-35" order="35" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-36" order="36" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-37" order="37" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-38" order="38" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-39" order="39" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-40" order="40" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-41" order="41" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-42" order="42" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-43" order="43" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-44" order="44" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-45" order="45" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-46" order="46" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-47" order="47" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-48" order="48" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-49" order="49" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-50" order="50" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-51" order="51" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-52" order="52" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-53" order="53" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-54" order="54" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-55" order="55" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-56" order="56" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-57" order="57" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-58" order="58" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-59" order="59" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-60" order="60" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-61" order="61" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-62" order="62" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-63" order="63" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-64" order="64" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-65" order="65" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-66" order="66" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-67" order="67" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-68" order="68" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-69" order="69" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-70" order="70" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-71" order="71" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-72" order="72" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-73" order="73" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-74" order="74" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-75" order="75" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-76" order="76" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-77" order="77" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-78" order="78" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-79" order="79" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-80" order="80" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-81" order="81" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-82" order="82" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-83" order="83" speaker="Aud2" />
    <amr id="GUM_speech_trump-84" order="84" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-85" order="85" speaker="Aud3" />
    <amr id="GUM_speech_trump-86" order="86" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-87" order="87" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-88" order="88" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-89" order="89" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-90" order="90" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-91" order="91" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-92" order="92" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-93" order="93" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-94" order="94" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-95" order="95" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-96" order="96" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-97" order="97" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-98" order="98" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-99" order="99" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-100" order="100" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-101" order="101" speaker="Aud4" />
    <amr id="GUM_speech_trump-102" order="102" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-103" order="103" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-104" order="104" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-105" order="105" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-106" order="106" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-107" order="107" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-108" order="108" speaker="Donald Trump" />
    <amr id="GUM_speech_trump-109" order="109" speaker="Donald Trump" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_speech_trump-3" variable="t" concept="that" />
        <mention id="GUM_speech_trump-4" variable="p" concept="person" />
        <mention id="GUM_speech_trump-5" variable="y" concept="you" />
        <mention id="GUM_speech_trump-7" variable="y" concept="you" />
        <mention id="GUM_speech_trump-10" variable="e" concept="everybody" />
        <mention id="GUM_speech_trump-12" variable="t" concept="this" />
        <mention id="GUM_speech_trump-13" variable="y" concept="you" />
        <mention id="GUM_speech_trump-30" variable="y" concept="you" />
        <mention id="GUM_speech_trump-31" variable="f" concept="folk" />
        <mention id="GUM_speech_trump-36" variable="y" concept="you" />
        <mention id="GUM_speech_trump-39" variable="y" concept="you" />
        <mention id="GUM_speech_trump-40" variable="t2" concept="this" />
        <mention id="GUM_speech_trump-42" variable="y" concept="you" />
        <mention id="GUM_speech_trump-43" variable="y" concept="you" />
        <mention id="GUM_speech_trump-62" variable="y" concept="you" />
        <mention id="GUM_speech_trump-67" variable="y" concept="you" />
        <mention id="GUM_speech_trump-70" variable="y" concept="you" />
        <mention id="GUM_speech_trump-83" variable="w" concept="we" />
        <mention id="GUM_speech_trump-84" variable="y" concept="you" />
        <mention id="GUM_speech_trump-85" variable="w" concept="we" />
        <mention id="GUM_speech_trump-92" variable="y" concept="you" />
        <mention id="GUM_speech_trump-94" variable="y" concept="you" />
        <mention id="GUM_speech_trump-95" variable="y" concept="you" />
        <mention id="GUM_speech_trump-101" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_speech_trump-3" variable="g" concept="group" />
        <implicitrole id="GUM_speech_trump-5" parentvariable="n" parentconcept="nice-01" argument="ARG1" />
        <mention id="GUM_speech_trump-6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_speech_trump-5" variable="i" concept="i" />
        <mention id="GUM_speech_trump-7" variable="i" concept="i" />
        <implicitrole id="GUM_speech_trump-8" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
        <implicitrole id="GUM_speech_trump-9" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
        <implicitrole id="GUM_speech_trump-10" parentvariable="h" parentconcept="honor-01" argument="ARG1" />
        <implicitrole id="GUM_speech_trump-10" parentvariable="h2" parentconcept="have-03" argument="ARG0" />
        <mention id="GUM_speech_trump-13" variable="i" concept="i" />
        <mention id="GUM_speech_trump-18" variable="i" concept="i" />
        <mention id="GUM_speech_trump-24" variable="i" concept="i" />
        <mention id="GUM_speech_trump-26" variable="p" concept="person" />
        <mention id="GUM_speech_trump-27" variable="p" concept="person" />
        <mention id="GUM_speech_trump-36" variable="i" concept="i" />
        <mention id="GUM_speech_trump-39" variable="i" concept="i" />
        <mention id="GUM_speech_trump-48" variable="i" concept="i" />
        <mention id="GUM_speech_trump-49" variable="i" concept="i" />
        <mention id="GUM_speech_trump-60" variable="i" concept="i" />
        <mention id="GUM_speech_trump-64" variable="i" concept="i" />
        <mention id="GUM_speech_trump-65" variable="i2" concept="i" />
        <mention id="GUM_speech_trump-67" variable="i" concept="i" />
        <mention id="GUM_speech_trump-68" variable="i" concept="i" />
        <mention id="GUM_speech_trump-74" variable="i" concept="i" />
        <mention id="GUM_speech_trump-79" variable="i" concept="i" />
        <mention id="GUM_speech_trump-83" variable="p" concept="person" />
        <mention id="GUM_speech_trump-85" variable="p" concept="person" />
        <mention id="GUM_speech_trump-101" variable="p" concept="person" />
        <mention id="GUM_speech_trump-106" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_speech_trump-8" variable="b2" concept="building" />
        <mention id="GUM_speech_trump-10" variable="h3" concept="here" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_speech_trump-10" variable="h2" concept="have-03" />
        <mention id="GUM_speech_trump-11" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_speech_trump-13" variable="c" concept="candidate" />
        <mention id="GUM_speech_trump-14" variable="t" concept="they" />
        <mention id="GUM_speech_trump-15" variable="t" concept="they" />
        <mention id="GUM_speech_trump-16" variable="t" concept="they" />
        <mention id="GUM_speech_trump-17" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_speech_trump-16" variable="r" concept="room" />
        <mention id="GUM_speech_trump-16" variable="t3" concept="there" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_speech_trump-17" variable="c" concept="criminal-organization" />
        <mention id="GUM_speech_trump-59" variable="t" concept="they" />
        <mention id="GUM_speech_trump-60" variable="t" concept="they" />
        <mention id="GUM_speech_trump-61" variable="t" concept="they" />
        <mention id="GUM_speech_trump-63" variable="t" concept="they" />
        <mention id="GUM_speech_trump-65" variable="t" concept="they" />
        <mention id="GUM_speech_trump-66" variable="c2" concept="criminal-organization" />
        <implicitrole id="GUM_speech_trump-66" parentvariable="h3" parentconcept="have-03" argument="ARG0" />
        <mention id="GUM_speech_trump-79" variable="e" concept="enemy" />
        <mention id="GUM_speech_trump-82" variable="e" concept="enemy" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_speech_trump-17" variable="b" concept="beat-03" />
        <mention id="GUM_speech_trump-18" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_speech_trump-19" variable="w" concept="we" />
        <mention id="GUM_speech_trump-20" variable="w" concept="we" />
        <mention id="GUM_speech_trump-21" variable="w" concept="we" />
        <mention id="GUM_speech_trump-22" variable="w" concept="we" />
        <mention id="GUM_speech_trump-23" variable="w" concept="we" />
        <mention id="GUM_speech_trump-28" variable="w" concept="we" />
        <mention id="GUM_speech_trump-29" variable="w" concept="we" />
        <mention id="GUM_speech_trump-32" variable="w" concept="we" />
        <mention id="GUM_speech_trump-33" variable="w" concept="we" />
        <mention id="GUM_speech_trump-34" variable="w" concept="we" />
        <mention id="GUM_speech_trump-35" variable="w" concept="we" />
        <mention id="GUM_speech_trump-36" variable="w" concept="we" />
        <mention id="GUM_speech_trump-37" variable="w" concept="we" />
        <mention id="GUM_speech_trump-44" variable="w" concept="we" />
        <implicitrole id="GUM_speech_trump-45" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
        <implicitrole id="GUM_speech_trump-46" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
        <mention id="GUM_speech_trump-49" variable="w" concept="we" />
        <mention id="GUM_speech_trump-52" variable="w" concept="we" />
        <mention id="GUM_speech_trump-55" variable="w" concept="we" />
        <mention id="GUM_speech_trump-56" variable="w" concept="we" />
        <mention id="GUM_speech_trump-65" variable="w" concept="we" />
        <mention id="GUM_speech_trump-67" variable="w2" concept="we" />
        <implicitrole id="GUM_speech_trump-67" parentvariable="h" parentconcept="have-03" argument="ARG0" />
        <mention id="GUM_speech_trump-72" variable="w" concept="we" />
        <mention id="GUM_speech_trump-73" variable="w" concept="we" />
        <mention id="GUM_speech_trump-74" variable="w" concept="we" />
        <mention id="GUM_speech_trump-75" variable="w" concept="we" />
        <mention id="GUM_speech_trump-76" variable="w" concept="we" />
        <mention id="GUM_speech_trump-77" variable="w" concept="we" />
        <mention id="GUM_speech_trump-78" variable="w" concept="we" />
        <mention id="GUM_speech_trump-86" variable="w" concept="we" />
        <mention id="GUM_speech_trump-87" variable="w" concept="we" />
        <mention id="GUM_speech_trump-91" variable="w" concept="we" />
        <mention id="GUM_speech_trump-93" variable="w" concept="we" />
        <mention id="GUM_speech_trump-98" variable="w" concept="we" />
        <mention id="GUM_speech_trump-102" variable="w" concept="we" />
        <mention id="GUM_speech_trump-103" variable="w2" concept="we" />
        <mention id="GUM_speech_trump-106" variable="w" concept="we" />
        <mention id="GUM_speech_trump-107" variable="t" concept="that" />
        <mention id="GUM_speech_trump-108" variable="t" concept="they" />
        <mention id="GUM_speech_trump-109" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_speech_trump-19" variable="c" concept="country" />
        <implicitrole id="GUM_speech_trump-29" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="GUM_speech_trump-38" variable="c" concept="country" />
        <implicitrole id="GUM_speech_trump-41" parentvariable="s2" parentconcept="send-01" argument="ARG2" />
        <implicitrole id="GUM_speech_trump-53" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="GUM_speech_trump-102" variable="c" concept="country" />
        <mention id="GUM_speech_trump-107" variable="n" concept="nation" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_speech_trump-20" variable="v" concept="victory" />
        <mention id="GUM_speech_trump-21" variable="v" concept="victory" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_speech_trump-22" variable="c" concept="country" />
        <mention id="GUM_speech_trump-23" variable="t" concept="they" />
        <mention id="GUM_speech_trump-24" variable="c" concept="country" />
        <mention id="GUM_speech_trump-98" variable="c3" concept="country" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_speech_trump-26" variable="w2" concept="we" />
        <mention id="GUM_speech_trump-27" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_speech_trump-28" variable="c" concept="country" />
        <mention id="GUM_speech_trump-29" variable="t" concept="they" />
        <mention id="GUM_speech_trump-32" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_speech_trump-30" variable="c" concept="car-make" />
        <mention id="GUM_speech_trump-31" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_speech_trump-33" variable="c" concept="country" />
        <mention id="GUM_speech_trump-34" variable="t" concept="they" />
        <mention id="GUM_speech_trump-35" variable="t" concept="they" />
        <mention id="GUM_speech_trump-36" variable="t" concept="they" />
        <mention id="GUM_speech_trump-36" variable="y2" concept="you" />
        <mention id="GUM_speech_trump-37" variable="t" concept="they" />
        <mention id="GUM_speech_trump-41" variable="c" concept="country" />
        <mention id="GUM_speech_trump-42" variable="t" concept="they" />
        <mention id="GUM_speech_trump-43" variable="t" concept="they" />
        <mention id="GUM_speech_trump-44" variable="t" concept="they" />
        <mention id="GUM_speech_trump-52" variable="t" concept="they" />
        <mention id="GUM_speech_trump-53" variable="c2" concept="country" />
        <mention id="GUM_speech_trump-98" variable="c4" concept="country" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_speech_trump-33" variable="b2" concept="border-01" />
        <mention id="GUM_speech_trump-49" variable="b" concept="border" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_speech_trump-38" variable="b" concept="become-01" />
        <mention id="GUM_speech_trump-40" variable="i" concept="it" />
        <mention id="GUM_speech_trump-57" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_speech_trump-44" variable="p" concept="person" />
        <mention id="GUM_speech_trump-45" variable="t" concept="they" />
        <mention id="GUM_speech_trump-46" variable="t" concept="they" />
        <mention id="GUM_speech_trump-47" variable="t" concept="they" />
        <mention id="GUM_speech_trump-52" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_speech_trump-44" variable="p2" concept="problem" />
        <mention id="GUM_speech_trump-44" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_speech_trump-49" variable="t" concept="tell-01" />
        <mention id="GUM_speech_trump-50" variable="i" concept="it" />
        <mention id="GUM_speech_trump-51" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_speech_trump-49" variable="t2" concept="thing" />
        <mention id="GUM_speech_trump-53" variable="i" concept="it" />
        <mention id="GUM_speech_trump-54" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_speech_trump-50" variable="s" concept="sense-02" />
        <mention id="GUM_speech_trump-51" variable="s" concept="sense-02" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_speech_trump-54" variable="w3" concept="world-region" />
        <mention id="GUM_speech_trump-58" variable="w" concept="world-region" />
        <mention id="GUM_speech_trump-68" variable="w" concept="world-region" />
        <mention id="GUM_speech_trump-69" variable="w" concept="world-region" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_speech_trump-55" variable="k" concept="know-01" />
        <mention id="GUM_speech_trump-56" variable="k" concept="know-01" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_speech_trump-61" variable="b" concept="build-01" />
        <mention id="GUM_speech_trump-62" variable="t" concept="this" />
        <mention id="GUM_speech_trump-63" variable="b" concept="build-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_speech_trump-61" variable="h" concept="hotel" />
        <mention id="GUM_speech_trump-63" variable="h" concept="hotel" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_speech_trump-65" variable="o2" concept="oil" />
        <mention id="GUM_speech_trump-66" variable="o" concept="oil" />
        <mention id="GUM_speech_trump-69" variable="o" concept="oil" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_speech_trump-65" variable="c2" concept="country" />
        <implicitrole id="GUM_speech_trump-65" parentvariable="t2" parentconcept="take-01" argument="ARG2" />
        <mention id="GUM_speech_trump-68" variable="c2" concept="country" />
        <mention id="GUM_speech_trump-69" variable="c2" concept="country" />
        <mention id="GUM_speech_trump-71" variable="c2" concept="country" />
        <mention id="GUM_speech_trump-72" variable="c" concept="country" />
        <mention id="GUM_speech_trump-73" variable="c" concept="country" />
        <mention id="GUM_speech_trump-76" variable="t" concept="there" />
        <mention id="GUM_speech_trump-78" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_speech_trump-65" variable="t2" concept="take-01" />
        <implicitrole id="GUM_speech_trump-66" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_speech_trump-66" variable="c3" concept="country" />
        <mention id="GUM_speech_trump-69" variable="c" concept="country" />
        <mention id="GUM_speech_trump-71" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_speech_trump-67" variable="m2" concept="military" />
        <mention id="GUM_speech_trump-68" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_speech_trump-67" variable="s" concept="say-01" />
        <mention id="GUM_speech_trump-67" variable="s3" concept="say-01" />
        <mention id="GUM_speech_trump-68" variable="s" concept="say-01" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_speech_trump-69" variable="t3" concept="take-over-12" />
        <mention id="GUM_speech_trump-70" variable="i" concept="it" />
        <mention id="GUM_speech_trump-71" variable="t" concept="take-over-12" />
        <mention id="GUM_speech_trump-71" variable="t2" concept="take-over-12" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_speech_trump-74" variable="s" concept="soldier" />
        <mention id="GUM_speech_trump-74" variable="s2" concept="soldier" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_speech_trump-78" variable="t" concept="they" />
        <mention id="GUM_speech_trump-82" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_speech_trump-79" variable="h" concept="humvees" />
        <mention id="GUM_speech_trump-82" variable="v" concept="vehicle" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_speech_trump-83" variable="n" concept="need-01" />
        <implicitrole id="GUM_speech_trump-84" parentvariable="r" parentconcept="right-06" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_speech_trump-86" variable="p" concept="product" />
        <mention id="GUM_speech_trump-88" variable="i" concept="it" />
        <mention id="GUM_speech_trump-90" variable="i" concept="it" />
        <mention id="GUM_speech_trump-92" variable="p" concept="product" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_speech_trump-88" variable="b" concept="below" />
        <mention id="GUM_speech_trump-89" variable="t" concept="this" />
        <mention id="GUM_speech_trump-92" variable="b" concept="below" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_speech_trump-91" variable="r" concept="rate" />
        <mention id="GUM_speech_trump-92" variable="r" concept="rate" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_speech_trump-93" variable="e" concept="employ-01" />
        <mention id="GUM_speech_trump-100" variable="n" concept="number" />
        <mention id="GUM_speech_trump-100" variable="n2" concept="number" />
        <mention id="GUM_speech_trump-100" variable="s" concept="statistic" />
        <implicitrole id="GUM_speech_trump-100" parentvariable="t" parentconcept="talk-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_speech_trump-97" variable="p2" concept="person" />
        <mention id="GUM_speech_trump-98" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_speech_trump-97" variable="j" concept="job" />
        <mention id="GUM_speech_trump-98" variable="j" concept="job" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_speech_trump-97" variable="p" concept="possible-01" />
        <mention id="GUM_speech_trump-98" variable="p" concept="possible-01" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="GUM_speech_trump-103" variable="a" concept="arsenal" />
        <mention id="GUM_speech_trump-105" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="GUM_speech_trump-104" variable="t" concept="they" />
        <mention id="GUM_speech_trump-105" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="GUM_speech_trump-104" variable="h" concept="have-03" />
        <mention id="GUM_speech_trump-106" variable="i2" concept="it" />
        <mention id="GUM_speech_trump-106" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-49">
        <implicitrole id="GUM_speech_trump-106" parentvariable="s3" parentconcept="say-01" argument="ARG1" />
        <mention id="GUM_speech_trump-107" variable="a" concept="and" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
