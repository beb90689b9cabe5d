<document>
  <sentences docid="GUM_vlog_mermaid">
    <amr id="GUM_vlog_mermaid-1" order="1" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-2" order="2" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-3" order="3" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-4" order="4" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-5" order="5" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-6" order="6" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-7" order="7" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-8" order="8" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-9" order="9" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-10" order="10" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-11" order="11" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-12" order="12" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-13" order="13" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-14" order="14" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-15" order="15" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-16" order="16" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-17" order="17" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-18" order="18" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-19" order="19" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-20" order="20" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-21" order="21" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-22" order="22" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-23" order="23" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-24" order="24" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-25" order="25" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-26" order="26" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-27" order="27" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-28" order="28" speaker="Tyler" />
    <amr id="GUM_vlog_mermaid-29" order="29" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-30" order="30" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-31" order="31" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-32" order="32" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-33" order="33" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-34" order="34" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-35" order="35" speaker="Tyler" />
    <amr id="GUM_vlog_mermaid-36" order="36" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-37" order="37" speaker="Marianne Bell" />
    <amr id="GUM_vlog_mermaid-38" order="38" speaker="Marianne Bell" />
    <amr id="GUM_vlog_mermaid-39" order="39" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-40" order="40" speaker="Tyler" />
    <amr id="GUM_vlog_mermaid-41" order="41" speaker="Tyler" />
    <amr id="GUM_vlog_mermaid-42" order="42" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-43" order="43" speaker="Tyler" />
    <amr id="GUM_vlog_mermaid-44" order="44" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-45" order="45" speaker="Tyler" />
    <amr id="GUM_vlog_mermaid-46" order="46" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-47" order="47" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-48" order="48" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-49" order="49" speaker="Tyler" />
    <amr id="GUM_vlog_mermaid-50" order="50" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-51" order="51" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-52" order="52" speaker="Tyler" />
    <amr id="GUM_vlog_mermaid-53" order="53" speaker="Tyler" />
    <amr id="GUM_vlog_mermaid-54" order="54" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-55" order="55" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-56" order="56" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-57" order="57" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-58" order="58" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-59" order="59" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-60" order="60" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-61" order="61" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-62" order="62" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-63" order="63" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-64" order="64" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-65" order="65" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-66" order="66" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-67" order="67" speaker="Tyler" />
    <amr id="GUM_vlog_mermaid-68" order="68" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-69" order="69" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-70" order="70" speaker="Marianne Bell" />
    <amr id="GUM_vlog_mermaid-71" order="71" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-72" order="72" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-73" order="73" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-74" order="74" speaker="Tyler" />
    <amr id="GUM_vlog_mermaid-75" order="75" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-76" order="76" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-77" order="77" speaker="Tyler" />
    <amr id="GUM_vlog_mermaid-78" order="78" speaker="Tyler" />
    <amr id="GUM_vlog_mermaid-79" order="79" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-80" order="80" speaker="Tyler" />
    <amr id="GUM_vlog_mermaid-81" order="81" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-82" order="82" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-83" order="83" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-84" order="84" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-85" order="85" speaker="Wizard" />
    <amr id="GUM_vlog_mermaid-86" order="86" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-87" order="87" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-88" order="88" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-89" order="89" speaker="Tyler" />
    <amr id="GUM_vlog_mermaid-90" order="90" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-91" order="91" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-92" order="92" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-93" order="93" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-94" order="94" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-95" order="95" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-96" order="96" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-97" order="97" speaker="Marianne Bell" />
    <amr id="GUM_vlog_mermaid-98" order="98" speaker="Marianne Bell" />
    <amr id="GUM_vlog_mermaid-99" order="99" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-100" order="100" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-101" order="101" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-102" order="102" speaker="Jacky Wyers" />
    <amr id="GUM_vlog_mermaid-103" order="103" speaker="Jacky Wyers" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_vlog_mermaid-1" variable="p" concept="person" />
        <implicitrole id="GUM_vlog_mermaid-1" parentvariable="w" parentconcept="welcome-01" argument="ARG0" />
        <mention id="GUM_vlog_mermaid-4" variable="i" concept="i" />
        <mention id="GUM_vlog_mermaid-6" variable="i" concept="i" />
        <mention id="GUM_vlog_mermaid-7" variable="i" concept="i" />
        <mention id="GUM_vlog_mermaid-7" variable="i2" concept="i" />
        <mention id="GUM_vlog_mermaid-8" variable="i" concept="i" />
        <mention id="GUM_vlog_mermaid-10" variable="i" concept="i" />
        <mention id="GUM_vlog_mermaid-17" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_mermaid-17" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <mention id="GUM_vlog_mermaid-18" variable="i" concept="i" />
        <mention id="GUM_vlog_mermaid-19" variable="i" concept="i" />
        <mention id="GUM_vlog_mermaid-20" variable="i" concept="i" />
        <mention id="GUM_vlog_mermaid-23" variable="i" concept="i" />
        <mention id="GUM_vlog_mermaid-24" variable="i" concept="i" />
        <mention id="GUM_vlog_mermaid-30" variable="i2" concept="i" />
        <mention id="GUM_vlog_mermaid-31" variable="i" concept="i" />
        <mention id="GUM_vlog_mermaid-38" variable="y" concept="you" />
        <mention id="GUM_vlog_mermaid-41" variable="y" concept="you" />
        <mention id="GUM_vlog_mermaid-42" variable="i" concept="i" />
        <mention id="GUM_vlog_mermaid-45" variable="y" concept="you" />
        <mention id="GUM_vlog_mermaid-55" variable="i" concept="i" />
        <mention id="GUM_vlog_mermaid-60" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_mermaid-63" parentvariable="w" parentconcept="welcome-01" argument="ARG0" />
        <mention id="GUM_vlog_mermaid-65" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_mermaid-69" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="GUM_vlog_mermaid-73" variable="i" concept="i" />
        <mention id="GUM_vlog_mermaid-86" variable="i" concept="i" />
        <mention id="GUM_vlog_mermaid-92" variable="i2" concept="i" />
        <mention id="GUM_vlog_mermaid-94" variable="i" concept="i" />
        <mention id="GUM_vlog_mermaid-102" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_vlog_mermaid-2" variable="w" concept="we" />
        <mention id="GUM_vlog_mermaid-3" variable="w" concept="we" />
        <mention id="GUM_vlog_mermaid-7" variable="w" concept="we" />
        <implicitrole id="GUM_vlog_mermaid-7" parentvariable="s2" parentconcept="stay-01" argument="ARG3" />
        <mention id="GUM_vlog_mermaid-10" variable="w" concept="we" />
        <mention id="GUM_vlog_mermaid-11" variable="w" concept="we" />
        <implicitrole id="GUM_vlog_mermaid-12" parentvariable="s" parentconcept="see-01" argument="ARG0" />
        <mention id="GUM_vlog_mermaid-14" variable="w" concept="we" />
        <mention id="GUM_vlog_mermaid-17" variable="w" concept="we" />
        <mention id="GUM_vlog_mermaid-31" variable="w" concept="we" />
        <mention id="GUM_vlog_mermaid-34" variable="w" concept="we" />
        <mention id="GUM_vlog_mermaid-42" variable="w" concept="we" />
        <mention id="GUM_vlog_mermaid-46" variable="w" concept="we" />
        <mention id="GUM_vlog_mermaid-51" variable="w" concept="we" />
        <mention id="GUM_vlog_mermaid-54" variable="w" concept="we" />
        <mention id="GUM_vlog_mermaid-55" variable="w" concept="we" />
        <mention id="GUM_vlog_mermaid-58" variable="w" concept="we" />
        <mention id="GUM_vlog_mermaid-60" variable="w2" concept="we" />
        <mention id="GUM_vlog_mermaid-61" variable="w" concept="we" />
        <mention id="GUM_vlog_mermaid-72" variable="w" concept="we" />
        <mention id="GUM_vlog_mermaid-73" variable="w" concept="we" />
        <mention id="GUM_vlog_mermaid-79" variable="w" concept="we" />
        <mention id="GUM_vlog_mermaid-87" variable="w" concept="we" />
        <mention id="GUM_vlog_mermaid-90" variable="w" concept="we" />
        <implicitrole id="GUM_vlog_mermaid-95" parentvariable="w" parentconcept="wait-01" argument="ARG1" />
        <mention id="GUM_vlog_mermaid-101" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_vlog_mermaid-2" variable="c" concept="car" />
        <implicitrole id="GUM_vlog_mermaid-2" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_vlog_mermaid-2" variable="l" concept="location" />
        <mention id="GUM_vlog_mermaid-8" variable="l" concept="location" />
        <mention id="GUM_vlog_mermaid-9" variable="i" concept="it" />
        <mention id="GUM_vlog_mermaid-17" variable="s2" concept="spring" />
        <mention id="GUM_vlog_mermaid-32" variable="i" concept="it" />
        <mention id="GUM_vlog_mermaid-33" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_vlog_mermaid-3" variable="s" concept="shoot-03" />
        <mention id="GUM_vlog_mermaid-10" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_vlog_mermaid-4" variable="d" concept="date-entity" />
        <mention id="GUM_vlog_mermaid-4" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_vlog_mermaid-7" variable="t" concept="tail" />
        <mention id="GUM_vlog_mermaid-32" variable="t" concept="tail" />
        <mention id="GUM_vlog_mermaid-42" variable="t2" concept="tail" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_vlog_mermaid-7" variable="p" concept="person" />
        <implicitrole id="GUM_vlog_mermaid-7" parentvariable="p2" parentconcept="photograph-01" argument="ARG0" />
        <mention id="GUM_vlog_mermaid-8" variable="s" concept="she" />
        <mention id="GUM_vlog_mermaid-20" variable="y" concept="you" />
        <mention id="GUM_vlog_mermaid-22" variable="p" concept="person" />
        <mention id="GUM_vlog_mermaid-38" variable="i" concept="i" />
        <mention id="GUM_vlog_mermaid-69" variable="p" concept="person" />
        <mention id="GUM_vlog_mermaid-70" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_mermaid-71" parentvariable="c" parentconcept="choose-01" argument="ARG0" />
        <mention id="GUM_vlog_mermaid-96" variable="y" concept="you" />
        <mention id="GUM_vlog_mermaid-97" variable="i" concept="i" />
        <mention id="GUM_vlog_mermaid-98" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_vlog_mermaid-10" variable="c" concept="city" />
        <mention id="GUM_vlog_mermaid-46" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_vlog_mermaid-10" variable="a3" concept="amusement-park" />
        <mention id="GUM_vlog_mermaid-57" variable="p" concept="park" />
        <mention id="GUM_vlog_mermaid-61" variable="h" concept="here" />
        <mention id="GUM_vlog_mermaid-65" variable="p2" concept="park" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_vlog_mermaid-11" variable="s" concept="store" />
        <mention id="GUM_vlog_mermaid-12" variable="p" concept="place" />
        <mention id="GUM_vlog_mermaid-15" variable="p" concept="place" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_vlog_mermaid-17" variable="b2" concept="blush" />
        <mention id="GUM_vlog_mermaid-17" variable="t3" concept="this" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_vlog_mermaid-18" variable="p" concept="product" />
        <mention id="GUM_vlog_mermaid-19" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_vlog_mermaid-26" variable="i" concept="it" />
        <implicitrole id="GUM_vlog_mermaid-27" parentvariable="r" parentconcept="resemble-01" argument="ARG1" />
        <mention id="GUM_vlog_mermaid-28" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_vlog_mermaid-36" variable="i" concept="ivy" />
        <implicitrole id="GUM_vlog_mermaid-37" parentvariable="p" parentconcept="possible-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_vlog_mermaid-42" variable="s" concept="sound" />
        <mention id="GUM_vlog_mermaid-43" variable="i2" concept="it" />
        <mention id="GUM_vlog_mermaid-44" variable="s" concept="sound-01" />
      </identchain>
      <identchain relationid="rel-16">
        <implicitrole id="GUM_vlog_mermaid-42" parentvariable="h" parentconcept="hear-01" argument="ARG2" />
        <mention id="GUM_vlog_mermaid-49" variable="i" concept="it" />
        <mention id="GUM_vlog_mermaid-50" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_vlog_mermaid-43" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_mermaid-47" parentvariable="h" parentconcept="have-03" argument="ARG0" />
        <implicitrole id="GUM_vlog_mermaid-47" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="GUM_vlog_mermaid-48" variable="y" concept="you" />
        <mention id="GUM_vlog_mermaid-59" variable="y" concept="you" />
        <mention id="GUM_vlog_mermaid-67" variable="i" concept="i" />
        <mention id="GUM_vlog_mermaid-100" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_vlog_mermaid-47" variable="s" concept="say-01" />
        <implicitrole id="GUM_vlog_mermaid-48" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_vlog_mermaid-54" variable="t" concept="tomorrow" />
        <mention id="GUM_vlog_mermaid-57" variable="d" concept="day" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_vlog_mermaid-63" variable="l" concept="location" />
        <mention id="GUM_vlog_mermaid-64" variable="l" concept="location" />
        <implicitrole id="GUM_vlog_mermaid-101" parentvariable="t" parentconcept="take-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_vlog_mermaid-64" variable="l2" concept="location" />
        <mention id="GUM_vlog_mermaid-101" variable="l" concept="location" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_vlog_mermaid-65" variable="s2" concept="shop" />
        <mention id="GUM_vlog_mermaid-66" variable="s" concept="shop" />
        <mention id="GUM_vlog_mermaid-72" variable="s" concept="shop" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_vlog_mermaid-69" variable="g" concept="get-01" />
        <mention id="GUM_vlog_mermaid-71" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_vlog_mermaid-76" variable="i" concept="it" />
        <implicitrole id="GUM_vlog_mermaid-79" parentvariable="t" parentconcept="try-01" argument="ARG1" />
        <mention id="GUM_vlog_mermaid-80" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_vlog_mermaid-82" variable="o" concept="one" />
        <mention id="GUM_vlog_mermaid-83" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_vlog_mermaid-83" variable="y" concept="you" />
        <mention id="GUM_vlog_mermaid-84" variable="y" concept="you" />
        <mention id="GUM_vlog_mermaid-85" variable="i" concept="i" />
        <mention id="GUM_vlog_mermaid-86" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_vlog_mermaid-83" variable="m" concept="make-02" />
        <mention id="GUM_vlog_mermaid-84" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_vlog_mermaid-84" variable="d" concept="do-02" />
        <implicitrole id="GUM_vlog_mermaid-87" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_vlog_mermaid-90" variable="w2" concept="work-of-art" />
        <mention id="GUM_vlog_mermaid-92" variable="i" concept="it" />
        <mention id="GUM_vlog_mermaid-93" variable="i" concept="it" />
        <mention id="GUM_vlog_mermaid-94" variable="t" concept="there" />
        <implicitrole id="GUM_vlog_mermaid-95" parentvariable="w" parentconcept="wait-01" argument="ARG2" />
        <mention id="GUM_vlog_mermaid-96" variable="i" concept="it" />
        <mention id="GUM_vlog_mermaid-97" variable="i2" concept="it" />
        <implicitrole id="GUM_vlog_mermaid-98" parentvariable="s" parentconcept="scare-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_vlog_mermaid-99" variable="t" concept="that" />
        <mention id="GUM_vlog_mermaid-100" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_vlog_mermaid-101" variable="f2" concept="food" />
        <mention id="GUM_vlog_mermaid-102" variable="f" concept="food" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_vlog_mermaid-101" variable="f" concept="facility" />
        <mention id="GUM_vlog_mermaid-103" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
