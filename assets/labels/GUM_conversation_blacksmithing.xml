<document>
  <sentences docid="GUM_conversation_blacksmithing">
    <amr id="GUM_conversation_blacksmithing-1" order="1" speaker="Lenore" />
    <amr id="GUM_conversation_blacksmithing-2" order="2" speaker="Lenore" />
    <amr id="GUM_conversation_blacksmithing-3" order="3" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-4" order="4" speaker="Doris" />
    <amr id="GUM_conversation_blacksmithing-5" order="5" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-6" order="6" speaker="Doris" />
    <amr id="GUM_conversation_blacksmithing-7" order="7" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-8" order="8" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-9" order="9" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-10" order="10" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-11" order="11" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-12" order="12" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-13" order="13" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-14" order="14" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-15" order="15" speaker="Lenore" />
    <amr id="GUM_conversation_blacksmithing-16" order="16" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-17" order="17" speaker="Lenore" />
    <amr id="GUM_conversation_blacksmithing-18" order="18" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-19" order="19" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-20" order="20" speaker="Lenore" />
    <amr id="GUM_conversation_blacksmithing-21" order="21" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-22" order="22" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-23" order="23" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-24" order="24" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-25" order="25" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-26" order="26" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-27" order="27" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-28" order="28" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-29" order="29" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-30" order="30" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-31" order="31" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-32" order="32" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-33" order="33" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-34" order="34" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-35" order="35" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-36" order="36" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-37" order="37" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-38" order="38" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-39" order="39" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-40" order="40" speaker="Lenore" />
    <amr id="GUM_conversation_blacksmithing-41" order="41" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-42" order="42" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-43" order="43" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-44" order="44" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-45" order="45" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-46" order="46" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-47" order="47" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-48" order="48" speaker="Lenore" />
    <amr id="GUM_conversation_blacksmithing-49" order="49" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-50" order="50" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-51" order="51" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-52" order="52" speaker="Lenore" />
    <amr id="GUM_conversation_blacksmithing-53" order="53" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-54" order="54" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-55" order="55" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-56" order="56" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-57" order="57" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-58" order="58" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-59" order="59" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-60" order="60" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-61" order="61" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-62" order="62" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-63" order="63" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-64" order="64" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-65" order="65" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-66" order="66" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-67" order="67" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-68" order="68" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-69" order="69" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-70" order="70" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-71" order="71" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-72" order="72" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-73" order="73" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-74" order="74" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-75" order="75" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-76" order="76" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-77" order="77" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-78" order="78" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-79" order="79" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-80" order="80" speaker="Lenore" />
    <amr id="GUM_conversation_blacksmithing-81" order="81" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-82" order="82" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-83" order="83" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-84" order="84" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-85" order="85" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-86" order="86" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-87" order="87" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-88" order="88" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-89" order="89" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-90" order="90" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-91" order="91" speaker="Lenore" />
    <amr id="GUM_conversation_blacksmithing-92" order="92" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-93" order="93" speaker="Lenore" />
    <amr id="GUM_conversation_blacksmithing-94" order="94" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-95" order="95" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-96" order="96" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-97" order="97" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-98" order="98" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-99" order="99" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-100" order="100" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-101" order="101" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-102" order="102" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-103" order="103" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-104" order="104" speaker="Mae Lynne" />
    <amr id="GUM_conversation_blacksmithing-105" order="105" speaker="Mae Lynne" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_conversation_blacksmithing-1" variable="y" concept="you" />
        <mention id="GUM_conversation_blacksmithing-4" variable="p" concept="person" />
        <mention id="GUM_conversation_blacksmithing-5" variable="i" concept="i" />
        <mention id="GUM_conversation_blacksmithing-6" variable="p" concept="person" />
        <mention id="GUM_conversation_blacksmithing-7" variable="i" concept="i" />
        <mention id="GUM_conversation_blacksmithing-8" variable="i2" concept="i" />
        <mention id="GUM_conversation_blacksmithing-10" variable="i" concept="i" />
        <mention id="GUM_conversation_blacksmithing-11" variable="i" concept="i" />
        <mention id="GUM_conversation_blacksmithing-14" variable="i" concept="i" />
        <mention id="GUM_conversation_blacksmithing-15" variable="y" concept="you" />
        <mention id="GUM_conversation_blacksmithing-17" variable="y" concept="you" />
        <mention id="GUM_conversation_blacksmithing-20" variable="y" concept="you" />
        <mention id="GUM_conversation_blacksmithing-22" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_blacksmithing-23" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="GUM_conversation_blacksmithing-24" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_blacksmithing-25" parentvariable="w" parentconcept="watch-01" argument="ARG0" />
        <mention id="GUM_conversation_blacksmithing-26" variable="i" concept="i" />
        <mention id="GUM_conversation_blacksmithing-32" variable="i" concept="i" />
        <mention id="GUM_conversation_blacksmithing-50" variable="i" concept="i" />
        <mention id="GUM_conversation_blacksmithing-59" variable="i" concept="i" />
        <mention id="GUM_conversation_blacksmithing-60" variable="i" concept="i" />
        <mention id="GUM_conversation_blacksmithing-61" variable="i" concept="i" />
        <mention id="GUM_conversation_blacksmithing-62" variable="i" concept="i" />
        <mention id="GUM_conversation_blacksmithing-63" variable="i" concept="i" />
        <mention id="GUM_conversation_blacksmithing-64" variable="i" concept="i" />
        <mention id="GUM_conversation_blacksmithing-89" variable="i" concept="i" />
        <mention id="GUM_conversation_blacksmithing-90" variable="i" concept="i" />
        <mention id="GUM_conversation_blacksmithing-91" variable="y" concept="you" />
        <implicitrole id="GUM_conversation_blacksmithing-92" parentvariable="s" parentconcept="say-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_conversation_blacksmithing-1" variable="d" concept="do-02" />
        <mention id="GUM_conversation_blacksmithing-2" variable="d" concept="do-02" />
        <mention id="GUM_conversation_blacksmithing-7" variable="d" concept="do-02" />
        <mention id="GUM_conversation_blacksmithing-7" variable="d2" concept="do-02" />
        <mention id="GUM_conversation_blacksmithing-8" variable="i" concept="it" />
        <mention id="GUM_conversation_blacksmithing-8" variable="i3" concept="it" />
        <implicitrole id="GUM_conversation_blacksmithing-8" parentvariable="g" parentconcept="good-03" argument="ARG2" />
        <mention id="GUM_conversation_blacksmithing-12" variable="i" concept="it" />
        <mention id="GUM_conversation_blacksmithing-13" variable="i" concept="it" />
        <implicitrole id="GUM_conversation_blacksmithing-14" parentvariable="g" parentconcept="good-03" argument="ARG2" />
        <mention id="GUM_conversation_blacksmithing-23" variable="i" concept="it" />
        <mention id="GUM_conversation_blacksmithing-24" variable="i3" concept="it" />
        <mention id="GUM_conversation_blacksmithing-27" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_conversation_blacksmithing-1" variable="f" concept="foot" />
        <mention id="GUM_conversation_blacksmithing-2" variable="h" concept="hoof" />
        <mention id="GUM_conversation_blacksmithing-7" variable="f" concept="foot" />
        <implicitrole id="GUM_conversation_blacksmithing-7" parentvariable="d2" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_conversation_blacksmithing-3" variable="w" concept="we" />
        <mention id="GUM_conversation_blacksmithing-7" variable="w" concept="we" />
        <mention id="GUM_conversation_blacksmithing-25" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_conversation_blacksmithing-9" variable="y" concept="you" />
        <mention id="GUM_conversation_blacksmithing-31" variable="y" concept="you" />
        <mention id="GUM_conversation_blacksmithing-40" variable="i" concept="i" />
        <mention id="GUM_conversation_blacksmithing-44" variable="y" concept="you" />
        <mention id="GUM_conversation_blacksmithing-58" variable="y" concept="you" />
        <mention id="GUM_conversation_blacksmithing-69" variable="y" concept="you" />
        <mention id="GUM_conversation_blacksmithing-87" variable="y" concept="you" />
        <mention id="GUM_conversation_blacksmithing-99" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_conversation_blacksmithing-12" variable="t" concept="they" />
        <mention id="GUM_conversation_blacksmithing-13" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_conversation_blacksmithing-15" variable="t2" concept="they" />
        <mention id="GUM_conversation_blacksmithing-17" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_conversation_blacksmithing-20" variable="e" concept="equipment" />
        <mention id="GUM_conversation_blacksmithing-22" variable="e" concept="equipment" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_conversation_blacksmithing-23" variable="p" concept="person" />
        <mention id="GUM_conversation_blacksmithing-24" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_conversation_blacksmithing-28" variable="c" concept="class" />
        <mention id="GUM_conversation_blacksmithing-29" variable="i" concept="it" />
        <implicitrole id="GUM_conversation_blacksmithing-29" parentvariable="t" parentconcept="take-01" argument="ARG1" />
        <mention id="GUM_conversation_blacksmithing-30" variable="i" concept="it" />
        <mention id="GUM_conversation_blacksmithing-32" variable="i2" concept="it" />
        <mention id="GUM_conversation_blacksmithing-33" variable="i" concept="it" />
        <mention id="GUM_conversation_blacksmithing-34" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_conversation_blacksmithing-33" variable="p" concept="part" />
        <mention id="GUM_conversation_blacksmithing-34" variable="p" concept="part" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_conversation_blacksmithing-33" variable="w" concept="we" />
        <mention id="GUM_conversation_blacksmithing-34" variable="w" concept="we" />
        <implicitrole id="GUM_conversation_blacksmithing-35" parentvariable="w" parentconcept="work-01" argument="ARG0" />
        <mention id="GUM_conversation_blacksmithing-41" variable="w" concept="we" />
        <mention id="GUM_conversation_blacksmithing-65" variable="w" concept="we" />
        <mention id="GUM_conversation_blacksmithing-66" variable="w" concept="we" />
        <mention id="GUM_conversation_blacksmithing-67" variable="w" concept="we" />
        <mention id="GUM_conversation_blacksmithing-72" variable="w" concept="we" />
        <mention id="GUM_conversation_blacksmithing-73" variable="w" concept="we" />
        <mention id="GUM_conversation_blacksmithing-74" variable="w" concept="we" />
        <mention id="GUM_conversation_blacksmithing-75" variable="w" concept="we" />
        <mention id="GUM_conversation_blacksmithing-76" variable="w" concept="we" />
        <mention id="GUM_conversation_blacksmithing-83" variable="w" concept="we" />
        <implicitrole id="GUM_conversation_blacksmithing-83" parentvariable="k3" parentconcept="know-01" argument="ARG0" />
        <implicitrole id="GUM_conversation_blacksmithing-83" parentvariable="k2" parentconcept="know-01" argument="ARG0" />
        <mention id="GUM_conversation_blacksmithing-84" variable="w" concept="we" />
        <mention id="GUM_conversation_blacksmithing-85" variable="w" concept="we" />
        <implicitrole id="GUM_conversation_blacksmithing-85" parentvariable="r" parentconcept="review-01" argument="ARG0" />
        <mention id="GUM_conversation_blacksmithing-94" variable="w" concept="we" />
        <mention id="GUM_conversation_blacksmithing-96" variable="w" concept="we" />
        <mention id="GUM_conversation_blacksmithing-97" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_conversation_blacksmithing-34" variable="c" concept="classroom" />
        <mention id="GUM_conversation_blacksmithing-35" variable="c" concept="classroom" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_conversation_blacksmithing-36" variable="h" concept="he" />
        <mention id="GUM_conversation_blacksmithing-42" variable="h4" concept="he" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_conversation_blacksmithing-37" variable="t" concept="they" />
        <mention id="GUM_conversation_blacksmithing-38" variable="t" concept="they" />
        <mention id="GUM_conversation_blacksmithing-83" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_conversation_blacksmithing-37" variable="h" concept="horse" />
        <mention id="GUM_conversation_blacksmithing-38" variable="i" concept="it" />
        <mention id="GUM_conversation_blacksmithing-43" variable="h2" concept="horse" />
        <mention id="GUM_conversation_blacksmithing-47" variable="h2" concept="horse" />
        <mention id="GUM_conversation_blacksmithing-63" variable="h2" concept="horse" />
        <mention id="GUM_conversation_blacksmithing-94" variable="h2" concept="horse" />
        <mention id="GUM_conversation_blacksmithing-97" variable="h2" concept="horse" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_conversation_blacksmithing-39" variable="l" concept="ligament" />
        <mention id="GUM_conversation_blacksmithing-41" variable="l" concept="ligament" />
        <mention id="GUM_conversation_blacksmithing-83" variable="l" concept="ligament" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_conversation_blacksmithing-39" variable="t" concept="tendon" />
        <mention id="GUM_conversation_blacksmithing-41" variable="t" concept="tendon" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_conversation_blacksmithing-41" variable="b" concept="bone" />
        <mention id="GUM_conversation_blacksmithing-83" variable="b" concept="bone" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_conversation_blacksmithing-42" variable="h" concept="hoof" />
        <mention id="GUM_conversation_blacksmithing-42" variable="h2" concept="hoof" />
        <mention id="GUM_conversation_blacksmithing-42" variable="h3" concept="hoof" />
        <implicitrole id="GUM_conversation_blacksmithing-42" parentvariable="t4" parentconcept="trim-01" argument="ARG1" />
        <implicitrole id="GUM_conversation_blacksmithing-49" parentvariable="t" parentconcept="trim-01" argument="ARG1" />
        <mention id="GUM_conversation_blacksmithing-61" variable="t" concept="they" />
        <mention id="GUM_conversation_blacksmithing-62" variable="t" concept="they" />
        <mention id="GUM_conversation_blacksmithing-63" variable="h" concept="hoof" />
        <mention id="GUM_conversation_blacksmithing-63" variable="i2" concept="it" />
        <mention id="GUM_conversation_blacksmithing-63" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_conversation_blacksmithing-42" variable="t4" concept="trim-01" />
        <mention id="GUM_conversation_blacksmithing-49" variable="t" concept="trim-01" />
        <mention id="GUM_conversation_blacksmithing-50" variable="i2" concept="it" />
        <mention id="GUM_conversation_blacksmithing-51" variable="i" concept="it" />
        <mention id="GUM_conversation_blacksmithing-60" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_conversation_blacksmithing-43" variable="l" concept="line" />
        <mention id="GUM_conversation_blacksmithing-43" variable="l2" concept="line" />
        <mention id="GUM_conversation_blacksmithing-45" variable="l" concept="line" />
        <mention id="GUM_conversation_blacksmithing-46" variable="t" concept="that" />
        <mention id="GUM_conversation_blacksmithing-47" variable="l" concept="line" />
        <mention id="GUM_conversation_blacksmithing-49" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_conversation_blacksmithing-51" variable="h" concept="horse" />
        <mention id="GUM_conversation_blacksmithing-53" variable="t2" concept="they" />
        <mention id="GUM_conversation_blacksmithing-54" variable="t" concept="they" />
        <mention id="GUM_conversation_blacksmithing-56" variable="h" concept="horse" />
        <mention id="GUM_conversation_blacksmithing-58" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_conversation_blacksmithing-54" variable="s" concept="sore" />
        <mention id="GUM_conversation_blacksmithing-55" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_conversation_blacksmithing-57" variable="t" concept="they" />
        <mention id="GUM_conversation_blacksmithing-58" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_conversation_blacksmithing-64" variable="s" concept="shoe-01" />
        <mention id="GUM_conversation_blacksmithing-65" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_conversation_blacksmithing-66" variable="s" concept="stuff" />
        <mention id="GUM_conversation_blacksmithing-67" variable="s" concept="stuff" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_conversation_blacksmithing-68" variable="i" concept="iron" />
        <mention id="GUM_conversation_blacksmithing-70" variable="i" concept="it" />
        <mention id="GUM_conversation_blacksmithing-71" variable="i" concept="it" />
        <mention id="GUM_conversation_blacksmithing-72" variable="b" concept="bar" />
        <mention id="GUM_conversation_blacksmithing-73" variable="i" concept="it" />
        <mention id="GUM_conversation_blacksmithing-73" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_conversation_blacksmithing-70" variable="b" concept="blacksmithing" />
        <mention id="GUM_conversation_blacksmithing-77" variable="i" concept="it" />
        <mention id="GUM_conversation_blacksmithing-83" variable="t4" concept="this" />
        <mention id="GUM_conversation_blacksmithing-83" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_conversation_blacksmithing-73" variable="h" concept="horseshoe" />
        <mention id="GUM_conversation_blacksmithing-74" variable="s" concept="shoe" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_conversation_blacksmithing-75" variable="s" concept="shoe" />
        <mention id="GUM_conversation_blacksmithing-91" variable="h" concept="horseshoe" />
        <mention id="GUM_conversation_blacksmithing-94" variable="t" concept="they" />
        <mention id="GUM_conversation_blacksmithing-95" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_conversation_blacksmithing-75" variable="p" concept="put-01" />
        <mention id="GUM_conversation_blacksmithing-76" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_conversation_blacksmithing-77" variable="t" concept="this" />
        <mention id="GUM_conversation_blacksmithing-78" variable="b" concept="be-located-at-91" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_conversation_blacksmithing-78" variable="f" concept="farrier" />
        <mention id="GUM_conversation_blacksmithing-79" variable="t" concept="they" />
        <mention id="GUM_conversation_blacksmithing-82" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_conversation_blacksmithing-80" variable="p" concept="person" />
        <mention id="GUM_conversation_blacksmithing-82" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_conversation_blacksmithing-83" variable="k" concept="know-01" />
        <mention id="GUM_conversation_blacksmithing-84" variable="i" concept="it" />
        <mention id="GUM_conversation_blacksmithing-85" variable="t2" concept="that" />
        <mention id="GUM_conversation_blacksmithing-85" variable="i" concept="it" />
        <mention id="GUM_conversation_blacksmithing-86" variable="i" concept="it" />
        <implicitrole id="GUM_conversation_blacksmithing-86" parentvariable="t2" parentconcept="take-01" argument="ARG1" />
        <mention id="GUM_conversation_blacksmithing-88" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_conversation_blacksmithing-84" variable="c" concept="class" />
        <mention id="GUM_conversation_blacksmithing-85" variable="c2" concept="class" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_conversation_blacksmithing-89" variable="s" concept="say-01" />
        <mention id="GUM_conversation_blacksmithing-92" variable="s" concept="say-01" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_conversation_blacksmithing-94" variable="h" concept="hoof" />
        <mention id="GUM_conversation_blacksmithing-97" variable="h" concept="hoof" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_conversation_blacksmithing-101" variable="a2" concept="and" />
        <implicitrole id="GUM_conversation_blacksmithing-102" parentvariable="h" parentconcept="have-purpose-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_conversation_blacksmithing-102" variable="h2" concept="horse" />
        <mention id="GUM_conversation_blacksmithing-105" variable="h" concept="horse" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
