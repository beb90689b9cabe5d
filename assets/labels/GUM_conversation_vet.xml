<document>
  <sentences docid="GUM_conversation_vet">
    <amr id="GUM_conversation_vet-1" order="1" speaker="Marcia" />
    <amr id="GUM_conversation_vet-2" order="2" speaker="Lindsey" />
    <amr id="GUM_conversation_vet-3" order="3" speaker="Marcia" />
    <amr id="GUM_conversation_vet-4" order="4" speaker="Marcia" />
    <amr id="GUM_conversation_vet-5" order="5" speaker="Marcia" />
    <amr id="GUM_conversation_vet-6" order="6" speaker="Marcia" />
    <amr id="GUM_conversation_vet-7" order="7" speaker="Lindsey" />
    <amr id="GUM_conversation_vet-8" order="8" speaker="Marcia" />
    <amr id="GUM_conversation_vet-9" order="9" speaker="Kristen" />
    <amr id="GUM_conversation_vet-10" order="10" speaker="Marcia" />
    <amr id="GUM_conversation_vet-11" order="11" speaker="Marcia" />
    <amr id="GUM_conversation_vet-12" order="12" speaker="Marcia" />
    <amr id="GUM_conversation_vet-13" order="13" speaker="Marcia" />
    <amr id="GUM_conversation_vet-14" order="14" speaker="Kristen" />
    <amr id="GUM_conversation_vet-15" order="15" speaker="Kristen" />
    <amr id="GUM_conversation_vet-16" order="16" speaker="Kristen" />
    <amr id="GUM_conversation_vet-17" order="17" speaker="Marcia" />
    <amr id="GUM_conversation_vet-18" order="18" speaker="Kristen" />
    <amr id="GUM_conversation_vet-19" order="19" speaker="Marcia" />
    <amr id="GUM_conversation_vet-20" order="20" speaker="Kristen" />
    <amr id="GUM_conversation_vet-21" order="21" speaker="Marcia" />
    <amr id="GUM_conversation_vet-22" order="22" speaker="Kristen" />
    <amr id="GUM_conversation_vet-23" order="23" speaker="Marcia" />
    <amr id="GUM_conversation_vet-24" order="24" speaker="Kristen" />
    <amr id="GUM_conversation_vet-25" order="25" speaker="Kristen" />
    <amr id="GUM_conversation_vet-26" order="26" speaker="Kristen" />
    <amr id="GUM_conversation_vet-27" order="27" speaker="Marcia" />
    <amr id="GUM_conversation_vet-28" order="28" speaker="Kristen" />
    <amr id="GUM_conversation_vet-29" order="29" speaker="Marcia" />
    <amr id="GUM_conversation_vet-30" order="30" speaker="Kristen" />
    <amr id="GUM_conversation_vet-31" order="31" speaker="Kristen" />
    <amr id="GUM_conversation_vet-32" order="32" speaker="Marcia" />
    <amr id="GUM_conversation_vet-33" order="33" speaker="Marcia" />
    <amr id="GUM_conversation_vet-34" order="34" speaker="Lindsey" />
    <amr id="GUM_conversation_vet-35" order="35" speaker="Lindsey" />
    <amr id="GUM_conversation_vet-36" order="36" speaker="Kristen" />
    <amr id="GUM_conversation_vet-37" order="37" speaker="Lindsey" />
    <amr id="GUM_conversation_vet-38" order="38" speaker="Kristen" />
    <amr id="GUM_conversation_vet-39" order="39" speaker="Trent" />
    <amr id="GUM_conversation_vet-40" order="40" speaker="Kristen" />
    <amr id="GUM_conversation_vet-41" order="41" speaker="Kristen" />
    <amr id="GUM_conversation_vet-42" order="42" speaker="Trent" />
    <amr id="GUM_conversation_vet-43" order="43" speaker="Lindsey" />
    <amr id="GUM_conversation_vet-44" order="44" speaker="Kristen" />
    <amr id="GUM_conversation_vet-45" order="45" speaker="Kristen" />
    <amr id="GUM_conversation_vet-46" order="46" speaker="Kristen" />
    <amr id="GUM_conversation_vet-47" order="47" speaker="Marcia" />
    <amr id="GUM_conversation_vet-48" order="48" speaker="Lindsey" />
    <amr id="GUM_conversation_vet-49" order="49" speaker="Lindsey" />
    <amr id="GUM_conversation_vet-50" order="50" speaker="Marcia" />
    <amr id="GUM_conversation_vet-51" order="51" speaker="Lindsey" />
    <amr id="GUM_conversation_vet-52" order="52" speaker="Marcia" />
    <amr id="GUM_conversation_vet-53" order="53" speaker="Lindsey" />
    <amr id="GUM_conversation_vet-54" order="54" speaker="Kristen" />
    <amr id="GUM_conversation_vet-55" order="55" speaker="Marcia" />
    <amr id="GUM_conversation_vet-56" order="56" speaker="Lindsey" />
    <amr id="GUM_conversation_vet-57" order="57" speaker="Marcia" />
    <amr id="GUM_conversation_vet-58" order="58" speaker="Lindsey" />
    <amr id="GUM_conversation_vet-59" order="59" speaker="Marcia" />
    <amr id="GUM_conversation_vet-60" order="60" speaker="Marcia" />
    <amr id="GUM_conversation_vet-61" order="61" speaker="Marcia" />
    <amr id="GUM_conversation_vet-62" order="62" speaker="Lindsey" />
    <amr id="GUM_conversation_vet-63" order="63" speaker="Marcia" />
    <amr id="GUM_conversation_vet-64" order="64" speaker="Lindsey" />
    <amr id="GUM_conversation_vet-65" order="65" speaker="Marcia" />
    <amr id="GUM_conversation_vet-66" order="66" speaker="Lindsey" />
    <amr id="GUM_conversation_vet-67" order="67" speaker="Lindsey" />
    <amr id="GUM_conversation_vet-68" order="68" speaker="Lindsey" />
    <amr id="GUM_conversation_vet-69" order="69" speaker="Lindsey" />
    <amr id="GUM_conversation_vet-70" order="70" speaker="Lindsey" />
    <amr id="GUM_conversation_vet-71" order="71" speaker="Marcia" />
    <amr id="GUM_conversation_vet-72" order="72" speaker="Marcia" />
    <amr id="GUM_conversation_vet-73" order="73" speaker="Marcia" />
    <amr id="GUM_conversation_vet-74" order="74" speaker="Marcia" />
    <amr id="GUM_conversation_vet-75" order="75" speaker="Marcia" />
    <amr id="GUM_conversation_vet-76" order="76" speaker="Heidi" />
    <amr id="GUM_conversation_vet-77" order="77" speaker="Lindsey" />
    <amr id="GUM_conversation_vet-78" order="78" speaker="Heidi" />
    <amr id="GUM_conversation_vet-79" order="79" speaker="Lindsey" />
    <amr id="GUM_conversation_vet-80" order="80" speaker="Marcia" />
    <amr id="GUM_conversation_vet-81" order="81" speaker="Marcia" />
    <amr id="GUM_conversation_vet-82" order="82" speaker="Marcia" />
    <amr id="GUM_conversation_vet-83" order="83" speaker="Marcia" />
    <amr id="GUM_conversation_vet-84" order="84" speaker="Marcia" />
    <amr id="GUM_conversation_vet-85" order="85" speaker="Marcia" />
    <amr id="GUM_conversation_vet-86" order="86" speaker="Marcia" />
    <amr id="GUM_conversation_vet-87" order="87" speaker="Marcia" />
    <amr id="GUM_conversation_vet-88" order="88" speaker="Marcia" />
    <amr id="GUM_conversation_vet-89" order="89" speaker="Marcia" />
    <amr id="GUM_conversation_vet-90" order="90" speaker="Marcia" />
    <amr id="GUM_conversation_vet-91" order="91" speaker="Marcia" />
    <amr id="GUM_conversation_vet-92" order="92" speaker="Marcia" />
    <amr id="GUM_conversation_vet-93" order="93" speaker="Marcia" />
    <amr id="GUM_conversation_vet-94" order="94" speaker="Marcia" />
    <amr id="GUM_conversation_vet-95" order="95" speaker="Marcia" />
    <amr id="GUM_conversation_vet-96" order="96" speaker="Marcia" />
    <amr id="GUM_conversation_vet-97" order="97" speaker="Marcia" />
    <amr id="GUM_conversation_vet-98" order="98" speaker="Kristen" />
    <amr id="GUM_conversation_vet-99" order="99" speaker="Kristen" />
    <amr id="GUM_conversation_vet-100" order="100" speaker="Lindsey" />
    <amr id="GUM_conversation_vet-101" order="101" speaker="Marcia" />
    <amr id="GUM_conversation_vet-102" order="102" speaker="Marcia" />
    <amr id="GUM_conversation_vet-103" order="103" speaker="Marcia" />
    <amr id="GUM_conversation_vet-104" order="104" speaker="Marcia" />
    <amr id="GUM_conversation_vet-105" order="105" speaker="Marcia" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_conversation_vet-1" variable="h2" concept="have-quant-91" />
        <mention id="GUM_conversation_vet-3" variable="t" concept="that" />
        <mention id="GUM_conversation_vet-25" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_conversation_vet-4" variable="t" concept="thirty" />
        <mention id="GUM_conversation_vet-19" variable="t" concept="thirty" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_conversation_vet-5" variable="i" concept="i" />
        <mention id="GUM_conversation_vet-6" variable="i" concept="i" />
        <mention id="GUM_conversation_vet-12" variable="i" concept="i" />
        <mention id="GUM_conversation_vet-26" variable="y" concept="you" />
        <mention id="GUM_conversation_vet-33" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_vet-33" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
        <mention id="GUM_conversation_vet-47" variable="i" concept="i" />
        <mention id="GUM_conversation_vet-50" variable="i" concept="i" />
        <mention id="GUM_conversation_vet-57" variable="i" concept="i" />
        <mention id="GUM_conversation_vet-72" variable="i" concept="i" />
        <mention id="GUM_conversation_vet-73" variable="i" concept="i" />
        <mention id="GUM_conversation_vet-81" variable="i" concept="it" />
        <mention id="GUM_conversation_vet-81" variable="p" concept="person" />
        <mention id="GUM_conversation_vet-83" variable="i" concept="i" />
        <mention id="GUM_conversation_vet-84" variable="i" concept="i" />
        <mention id="GUM_conversation_vet-88" variable="i" concept="i" />
        <mention id="GUM_conversation_vet-89" variable="i" concept="i" />
        <mention id="GUM_conversation_vet-96" variable="i" concept="i" />
        <mention id="GUM_conversation_vet-104" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="GUM_conversation_vet-5" parentvariable="w" parentconcept="wake-up-02" argument="ARG1" />
        <mention id="GUM_conversation_vet-6" variable="s3" concept="she" />
        <mention id="GUM_conversation_vet-7" variable="s" concept="she" />
        <mention id="GUM_conversation_vet-8" variable="s" concept="she" />
        <mention id="GUM_conversation_vet-9" variable="s" concept="she" />
        <mention id="GUM_conversation_vet-16" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_conversation_vet-5" variable="h" concept="home" />
        <mention id="GUM_conversation_vet-6" variable="h" concept="home" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_conversation_vet-5" variable="s" concept="send-03" />
        <mention id="GUM_conversation_vet-6" variable="s2" concept="send-03" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_conversation_vet-5" variable="w" concept="wake-up-02" />
        <mention id="GUM_conversation_vet-7" variable="w" concept="wake-up-02" />
        <implicitrole id="GUM_conversation_vet-9" parentvariable="d2" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_conversation_vet-6" variable="w" concept="we" />
        <mention id="GUM_conversation_vet-8" variable="w" concept="we" />
        <mention id="GUM_conversation_vet-38" variable="w" concept="we" />
        <mention id="GUM_conversation_vet-41" variable="w" concept="we" />
        <mention id="GUM_conversation_vet-43" variable="w" concept="we" />
        <mention id="GUM_conversation_vet-59" variable="w" concept="we" />
        <mention id="GUM_conversation_vet-60" variable="w" concept="we" />
        <mention id="GUM_conversation_vet-61" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_conversation_vet-6" variable="y" concept="you" />
        <mention id="GUM_conversation_vet-30" variable="i" concept="i" />
        <mention id="GUM_conversation_vet-40" variable="i" concept="i" />
        <mention id="GUM_conversation_vet-45" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_conversation_vet-20" variable="t" concept="this" />
        <mention id="GUM_conversation_vet-21" variable="a" concept="anesthesia" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_conversation_vet-23" variable="t" concept="they" />
        <mention id="GUM_conversation_vet-24" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_conversation_vet-26" variable="w" concept="we" />
        <mention id="GUM_conversation_vet-33" variable="w" concept="we" />
        <mention id="GUM_conversation_vet-47" variable="w" concept="we" />
        <mention id="GUM_conversation_vet-50" variable="w" concept="we" />
        <mention id="GUM_conversation_vet-83" variable="w" concept="we" />
        <implicitrole id="GUM_conversation_vet-89" parentvariable="b" parentconcept="bill-01" argument="ARG0" />
        <mention id="GUM_conversation_vet-92" variable="w" concept="we" />
        <mention id="GUM_conversation_vet-95" variable="w" concept="we" />
        <mention id="GUM_conversation_vet-102" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_conversation_vet-26" variable="c" concept="charge-01" />
        <mention id="GUM_conversation_vet-28" variable="i" concept="it" />
        <implicitrole id="GUM_conversation_vet-30" parentvariable="d" parentconcept="do-02" argument="ARG1" />
        <mention id="GUM_conversation_vet-33" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_conversation_vet-28" variable="p" concept="person" />
        <mention id="GUM_conversation_vet-30" variable="h3" concept="he" />
        <mention id="GUM_conversation_vet-31" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_conversation_vet-30" variable="h4" concept="here" />
        <mention id="GUM_conversation_vet-33" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_conversation_vet-33" variable="d2" concept="do-02" />
        <mention id="GUM_conversation_vet-33" variable="p2" concept="put-on-08" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_conversation_vet-36" variable="y" concept="you" />
        <mention id="GUM_conversation_vet-64" variable="i" concept="i" />
        <mention id="GUM_conversation_vet-98" variable="p" concept="person" />
        <mention id="GUM_conversation_vet-99" variable="y" concept="you" />
        <implicitrole id="GUM_conversation_vet-100" parentvariable="s" parentconcept="sure-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_conversation_vet-36" variable="p" concept="person" />
        <mention id="GUM_conversation_vet-45" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_conversation_vet-50" variable="h" concept="he" />
        <implicitrole id="GUM_conversation_vet-55" parentvariable="s" parentconcept="spend-01" argument="ARG0" />
        <mention id="GUM_conversation_vet-72" variable="h" concept="he" />
        <mention id="GUM_conversation_vet-73" variable="h" concept="he" />
        <implicitrole id="GUM_conversation_vet-74" parentvariable="b" parentconcept="back-02" argument="ARG1" />
        <mention id="GUM_conversation_vet-84" variable="p" concept="person" />
        <mention id="GUM_conversation_vet-96" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_conversation_vet-50" variable="s2" concept="spend-01" />
        <mention id="GUM_conversation_vet-52" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_conversation_vet-52" variable="p" concept="pin" />
        <mention id="GUM_conversation_vet-57" variable="p" concept="pin" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_conversation_vet-52" variable="s" concept="surgery-01" />
        <mention id="GUM_conversation_vet-54" variable="s" concept="surgery-01" />
      </identchain>
      <identchain relationid="rel-22">
        <implicitrole id="GUM_conversation_vet-52" parentvariable="s" parentconcept="surgery-01" argument="ARG1" />
        <implicitrole id="GUM_conversation_vet-70" parentvariable="h" parentconcept="have-03" argument="ARG0" />
        <mention id="GUM_conversation_vet-71" variable="s" concept="she" />
        <mention id="GUM_conversation_vet-86" variable="s" concept="she" />
        <mention id="GUM_conversation_vet-88" variable="s" concept="she" />
        <implicitrole id="GUM_conversation_vet-89" parentvariable="c2" parentconcept="come-in-07" argument="ARG1" />
        <implicitrole id="GUM_conversation_vet-90" parentvariable="s" parentconcept="stay-01" argument="ARG1" />
        <mention id="GUM_conversation_vet-92" variable="s" concept="she" />
        <mention id="GUM_conversation_vet-95" variable="s" concept="she" />
        <mention id="GUM_conversation_vet-102" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_conversation_vet-53" variable="o" concept="or" />
        <mention id="GUM_conversation_vet-54" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_conversation_vet-57" variable="o" concept="one" />
        <mention id="GUM_conversation_vet-59" variable="i" concept="it" />
        <mention id="GUM_conversation_vet-61" variable="i" concept="it" />
        <mention id="GUM_conversation_vet-64" variable="i2" concept="it" />
        <mention id="GUM_conversation_vet-65" variable="i" concept="it" />
        <mention id="GUM_conversation_vet-66" variable="i" concept="it" />
        <implicitrole id="GUM_conversation_vet-67" parentvariable="s" parentconcept="stable-03" argument="ARG1" />
        <mention id="GUM_conversation_vet-86" variable="f" concept="fracture-01" />
        <implicitrole id="GUM_conversation_vet-86" parentvariable="s3" parentconcept="stable-03" argument="ARG1" />
        <mention id="GUM_conversation_vet-87" variable="i" concept="it" />
        <implicitrole id="GUM_conversation_vet-92" parentvariable="h2" parentconcept="heal-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_conversation_vet-61" variable="t" concept="try-01" />
        <mention id="GUM_conversation_vet-63" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_conversation_vet-64" variable="c2" concept="cast" />
        <mention id="GUM_conversation_vet-68" variable="c" concept="cast" />
        <mention id="GUM_conversation_vet-88" variable="c" concept="cast" />
        <mention id="GUM_conversation_vet-90" variable="c" concept="cast" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_conversation_vet-65" variable="d" concept="displace-01" />
        <mention id="GUM_conversation_vet-66" variable="d" concept="displace-01" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_conversation_vet-68" variable="g" concept="get-01" />
        <mention id="GUM_conversation_vet-68" variable="g2" concept="get-01" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_conversation_vet-73" variable="b" concept="barn" />
        <mention id="GUM_conversation_vet-74" variable="b2" concept="barn" />
        <mention id="GUM_conversation_vet-76" variable="b2" concept="barn" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_conversation_vet-73" variable="h2" concept="home" />
        <mention id="GUM_conversation_vet-76" variable="h" concept="house" />
        <mention id="GUM_conversation_vet-102" variable="h" concept="home" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_conversation_vet-76" variable="c" concept="call-02" />
        <implicitrole id="GUM_conversation_vet-76" parentvariable="a3" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_conversation_vet-77" variable="t" concept="they" />
        <mention id="GUM_conversation_vet-79" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_conversation_vet-80" variable="p" concept="person" />
        <mention id="GUM_conversation_vet-83" variable="y" concept="you" />
        <mention id="GUM_conversation_vet-96" variable="y" concept="you" />
        <mention id="GUM_conversation_vet-103" variable="y" concept="you" />
        <mention id="GUM_conversation_vet-104" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_conversation_vet-89" variable="t" concept="thing" />
        <mention id="GUM_conversation_vet-89" variable="b" concept="bill-01" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_conversation_vet-90" variable="d" concept="do-02" />
        <mention id="GUM_conversation_vet-95" variable="a" concept="alternative" />
        <implicitrole id="GUM_conversation_vet-95" parentvariable="h" parentconcept="have-quant-91" argument="ARG4" />
        <mention id="GUM_conversation_vet-96" variable="i2" concept="it" />
        <mention id="GUM_conversation_vet-102" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_conversation_vet-92" variable="h" concept="have-04" />
        <mention id="GUM_conversation_vet-93" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_conversation_vet-95" variable="p2" concept="pin" />
        <mention id="GUM_conversation_vet-95" variable="p3" concept="pin" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
