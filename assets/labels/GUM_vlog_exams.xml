<document>
  <sentences docid="GUM_vlog_exams">
    <amr id="GUM_vlog_exams-1" order="1" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-2" order="2" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-3" order="3" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-4" order="4" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-5" order="5" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-6" order="6" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-7" order="7" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-8" order="8" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-9" order="9" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-10" order="10" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-11" order="11" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-12" order="12" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-13" order="13" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-14" order="14" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-15" order="15" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-16" order="16" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-17" order="17" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-18" order="18" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-19" order="19" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-20" order="20" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-21" order="21" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-22" order="22" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-23" order="23" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-24" order="24" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-25" order="25" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-26" order="26" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-27" order="27" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-28" order="28" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-29" order="29" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-30" order="30" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-31" order="31" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-32" order="32" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-33" order="33" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-34" order="34" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-35" order="35" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-36" order="36" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-37" order="37" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-38" order="38" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-39" order="39" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-40" order="40" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-41" order="41" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-42" order="42" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-43" order="43" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-44" order="44" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-45" order="45" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-46" order="46" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-47" order="47" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-48" order="48" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-49" order="49" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-50" order="50" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-51" order="51" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-52" order="52" speaker="Callia" />
    <amr id="GUM_vlog_exams-53" order="53" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-54" order="54" speaker="Callia" />
    <amr id="GUM_vlog_exams-55" order="55" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-56" order="56" speaker="Callia" />
    <amr id="GUM_vlog_exams-57" order="57" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-58" order="58" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-59" order="59" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-60" order="60" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-61" order="61" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-62" order="62" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-63" order="63" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-64" order="64" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-65" order="65" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-66" order="66" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-67" order="67" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-68" order="68" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-69" order="69" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-70" order="70" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-71" order="71" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-72" order="72" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-73" order="73" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-74" order="74" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-75" order="75" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-76" order="76" speaker="Megumi" />
    <amr id="GUM_vlog_exams-77" order="77" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-78" order="78" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-79" order="79" speaker="Megumi" />
    <amr id="GUM_vlog_exams-80" order="80" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-81" order="81" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-82" order="82" speaker="Megumi" />
    <amr id="GUM_vlog_exams-83" order="83" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-84" order="84" speaker="Megumi" />
    <amr id="GUM_vlog_exams-85" order="85" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-86" order="86" speaker="Miyuki" />
    <amr id="GUM_vlog_exams-87" order="87" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-88" order="88" speaker="Miyuki,Sachi" />
    <amr id="GUM_vlog_exams-89" order="89" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-90" order="90" speaker="Miyuki" />
    <amr id="GUM_vlog_exams-91" order="91" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-92" order="92" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-93" order="93" speaker="Miyuki" />
    <amr id="GUM_vlog_exams-94" order="94" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-95" order="95" speaker="Miyuki" />
    <amr id="GUM_vlog_exams-96" order="96" speaker="Megumi" />
    <amr id="GUM_vlog_exams-97" order="97" speaker="Miyuki" />
    <amr id="GUM_vlog_exams-98" order="98" speaker="Megumi" />
    <amr id="GUM_vlog_exams-99" order="99" speaker="Megumi" />
    <amr id="GUM_vlog_exams-100" order="100" speaker="Miyuki" />
    <amr id="GUM_vlog_exams-101" order="101" speaker="Megumi" />
    <amr id="GUM_vlog_exams-102" order="102" speaker="Sachi" />
    <amr id="GUM_vlog_exams-103" order="103" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-104" order="104" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-105" order="105" speaker="Megumi" />
    <amr id="GUM_vlog_exams-106" order="106" speaker="Sachi" />
    <amr id="GUM_vlog_exams-107" order="107" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-108" order="108" speaker="Megumi" />
    <amr id="GUM_vlog_exams-109" order="109" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-110" order="110" speaker="Megumi" />
    <amr id="GUM_vlog_exams-111" order="111" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-112" order="112" speaker="Megumi" />
    <amr id="GUM_vlog_exams-113" order="113" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-114" order="114" speaker="Megumi" />
    <amr id="GUM_vlog_exams-115" order="115" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-116" order="116" speaker="Megumi" />
    <amr id="GUM_vlog_exams-117" order="117" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-118" order="118" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-119" order="119" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-120" order="120" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-121" order="121" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-122" order="122" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-123" order="123" speaker="Miyuki" />
    <amr id="GUM_vlog_exams-124" order="124" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-125" order="125" speaker="Miyuki" />
    <amr id="GUM_vlog_exams-126" order="126" speaker="Miyuki" />
    <amr id="GUM_vlog_exams-127" order="127" speaker="Miyuki" />
    <amr id="GUM_vlog_exams-128" order="128" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-129" order="129" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-130" order="130" speaker="Miyuki" />
    <amr id="GUM_vlog_exams-131" order="131" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-132" order="132" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-133" order="133" speaker="Miyuki" />
    <amr id="GUM_vlog_exams-134" order="134" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-135" order="135" speaker="Miyuki" />
    <amr id="GUM_vlog_exams-136" order="136" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-137" order="137" speaker="Megumi" />
    <amr id="GUM_vlog_exams-138" order="138" speaker="Megumi" />
    <amr id="GUM_vlog_exams-139" order="139" speaker="Miyuki" />
    <amr id="GUM_vlog_exams-140" order="140" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-141" order="141" speaker="Christine Lee" />
    <amr id="GUM_vlog_exams-142" order="142" speaker="Miyuki" />
    <amr id="GUM_vlog_exams-143" order="143" speaker="Christine Lee" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_vlog_exams-1" variable="n" concept="neuroscience" />
        <mention id="GUM_vlog_exams-5" variable="n" concept="neuroscience" />
        <mention id="GUM_vlog_exams-16" variable="n" concept="neuroscience" />
        <mention id="GUM_vlog_exams-20" variable="n" concept="neuroscience" />
        <mention id="GUM_vlog_exams-24" variable="n" concept="neuroscience" />
        <mention id="GUM_vlog_exams-58" variable="n" concept="neuroscience" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_vlog_exams-4" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-5" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-8" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-9" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-11" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-12" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-13" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-15" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-16" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_exams-17" parentvariable="s" parentconcept="study-01" argument="ARG0" />
        <implicitrole id="GUM_vlog_exams-17" parentvariable="u" parentconcept="update-01" argument="ARG0" />
        <mention id="GUM_vlog_exams-20" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-23" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-24" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-25" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_exams-25" parentvariable="d2" parentconcept="do-02" argument="ARG0" />
        <implicitrole id="GUM_vlog_exams-25" parentvariable="d3" parentconcept="do-02" argument="ARG0" />
        <implicitrole id="GUM_vlog_exams-25" parentvariable="d4" parentconcept="do-02" argument="ARG0" />
        <mention id="GUM_vlog_exams-26" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-27" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-29" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-30" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-31" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-33" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-35" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-36" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-37" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-38" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-39" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-42" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-43" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-44" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-45" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-46" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-47" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-48" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-49" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-50" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-51" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-54" variable="y" concept="you" />
        <implicitrole id="GUM_vlog_exams-55" parentvariable="w" parentconcept="watch-01" argument="ARG0" />
        <mention id="GUM_vlog_exams-58" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-59" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-60" variable="i2" concept="i" />
        <mention id="GUM_vlog_exams-61" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-62" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_exams-66" parentvariable="w" parentconcept="walk-01" argument="ARG0" />
        <mention id="GUM_vlog_exams-67" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-72" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-74" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-75" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-79" variable="y" concept="you" />
        <mention id="GUM_vlog_exams-87" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-93" variable="y" concept="you" />
        <mention id="GUM_vlog_exams-94" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-103" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-104" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-140" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_vlog_exams-4" variable="p" concept="person" />
        <mention id="GUM_vlog_exams-5" variable="s" concept="she" />
        <mention id="GUM_vlog_exams-6" variable="s" concept="she" />
        <implicitrole id="GUM_vlog_exams-9" parentvariable="w" parentconcept="wait-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_vlog_exams-4" variable="m" concept="meet-03" />
        <mention id="GUM_vlog_exams-5" variable="m" concept="meet-03" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_vlog_exams-5" variable="c" concept="chemistry" />
        <mention id="GUM_vlog_exams-16" variable="c2" concept="chemistry" />
        <mention id="GUM_vlog_exams-30" variable="c" concept="chemistry" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_vlog_exams-5" variable="a3" concept="and" />
        <mention id="GUM_vlog_exams-16" variable="a2" concept="and" />
        <implicitrole id="GUM_vlog_exams-17" parentvariable="s" parentconcept="study-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_vlog_exams-8" variable="l" concept="link" />
        <mention id="GUM_vlog_exams-9" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_vlog_exams-11" variable="h" concept="hair" />
        <mention id="GUM_vlog_exams-13" variable="i2" concept="it" />
        <mention id="GUM_vlog_exams-13" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_vlog_exams-14" variable="d" concept="day" />
        <mention id="GUM_vlog_exams-16" variable="t2" concept="today" />
        <mention id="GUM_vlog_exams-17" variable="d" concept="day" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_vlog_exams-17" variable="y" concept="you" />
        <mention id="GUM_vlog_exams-27" variable="y" concept="you" />
        <implicitrole id="GUM_vlog_exams-29" parentvariable="s" parentconcept="show-01" argument="ARG2" />
        <implicitrole id="GUM_vlog_exams-51" parentvariable="w" parentconcept="wish-01" argument="ARG0" />
        <mention id="GUM_vlog_exams-57" variable="g" concept="guy" />
        <mention id="GUM_vlog_exams-60" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_vlog_exams-19" variable="t" concept="thing" />
        <mention id="GUM_vlog_exams-21" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_vlog_exams-20" variable="e" concept="exam" />
        <mention id="GUM_vlog_exams-24" variable="f" concept="final" />
        <mention id="GUM_vlog_exams-42" variable="f" concept="final" />
        <mention id="GUM_vlog_exams-43" variable="i2" concept="it" />
        <mention id="GUM_vlog_exams-44" variable="i2" concept="it" />
        <mention id="GUM_vlog_exams-45" variable="i2" concept="it" />
        <implicitrole id="GUM_vlog_exams-45" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
        <implicitrole id="GUM_vlog_exams-46" parentvariable="n" parentconcept="nervous-01" argument="ARG2" />
        <implicitrole id="GUM_vlog_exams-47" parentvariable="n" parentconcept="nervous-01" argument="ARG2" />
        <mention id="GUM_vlog_exams-48" variable="i2" concept="it" />
        <mention id="GUM_vlog_exams-48" variable="t2" concept="this" />
        <mention id="GUM_vlog_exams-50" variable="t3" concept="test-01" />
        <mention id="GUM_vlog_exams-50" variable="i2" concept="it" />
        <mention id="GUM_vlog_exams-58" variable="e" concept="examination-02" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_vlog_exams-23" variable="c2" concept="character" />
        <mention id="GUM_vlog_exams-24" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_vlog_exams-25" variable="t2" concept="this" />
        <mention id="GUM_vlog_exams-25" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_vlog_exams-29" variable="t" concept="that" />
        <mention id="GUM_vlog_exams-29" variable="f" concept="final" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_vlog_exams-33" variable="i2" concept="it" />
        <mention id="GUM_vlog_exams-33" variable="i6" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_vlog_exams-33" variable="w2" concept="we" />
        <mention id="GUM_vlog_exams-34" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_vlog_exams-34" variable="r" concept="remember-01" />
        <mention id="GUM_vlog_exams-35" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_vlog_exams-37" variable="v" concept="video" />
        <mention id="GUM_vlog_exams-38" variable="i2" concept="it" />
        <mention id="GUM_vlog_exams-39" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_vlog_exams-37" variable="p" concept="post-01" />
        <implicitrole id="GUM_vlog_exams-38" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_vlog_exams-38" variable="p" concept="post-01" />
        <mention id="GUM_vlog_exams-39" variable="p3" concept="post-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_vlog_exams-39" variable="p" concept="product" />
        <implicitrole id="GUM_vlog_exams-39" parentvariable="d2" parentconcept="download-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_vlog_exams-42" variable="d" concept="date-entity" />
        <mention id="GUM_vlog_exams-59" variable="t" concept="today" />
        <mention id="GUM_vlog_exams-89" variable="t2" concept="today" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_vlog_exams-43" variable="t" concept="take-01" />
        <mention id="GUM_vlog_exams-44" variable="t" concept="take-01" />
        <mention id="GUM_vlog_exams-45" variable="t" concept="take-01" />
        <mention id="GUM_vlog_exams-50" variable="t2" concept="take-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_vlog_exams-44" variable="c3" concept="class" />
        <mention id="GUM_vlog_exams-45" variable="c" concept="class" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_vlog_exams-55" variable="w" concept="watch-01" />
        <mention id="GUM_vlog_exams-56" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_vlog_exams-59" variable="b" concept="birthday" />
        <mention id="GUM_vlog_exams-78" variable="b" concept="birthday" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_vlog_exams-59" variable="p" concept="person" />
        <mention id="GUM_vlog_exams-60" variable="p" concept="person" />
        <mention id="GUM_vlog_exams-61" variable="s2" concept="she" />
        <mention id="GUM_vlog_exams-62" variable="s2" concept="she" />
        <mention id="GUM_vlog_exams-71" variable="y" concept="you" />
        <mention id="GUM_vlog_exams-72" variable="y" concept="you" />
        <implicitrole id="GUM_vlog_exams-78" parentvariable="h" parentconcept="happy-01" argument="ARG1" />
        <mention id="GUM_vlog_exams-79" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-80" variable="y" concept="you" />
        <mention id="GUM_vlog_exams-89" variable="s" concept="she" />
        <mention id="GUM_vlog_exams-91" variable="s" concept="she" />
        <mention id="GUM_vlog_exams-105" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_vlog_exams-66" variable="i" concept="it" />
        <mention id="GUM_vlog_exams-66" variable="w" concept="walk-01" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_vlog_exams-84" variable="p" concept="person" />
        <mention id="GUM_vlog_exams-85" variable="y" concept="you" />
        <mention id="GUM_vlog_exams-99" variable="y" concept="you" />
        <mention id="GUM_vlog_exams-121" variable="y" concept="you" />
        <mention id="GUM_vlog_exams-122" variable="y" concept="you" />
        <mention id="GUM_vlog_exams-124" variable="y" concept="you" />
        <mention id="GUM_vlog_exams-126" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-126" variable="p" concept="person" />
        <mention id="GUM_vlog_exams-127" variable="i" concept="i" />
        <mention id="GUM_vlog_exams-128" variable="y" concept="you" />
        <mention id="GUM_vlog_exams-132" variable="y" concept="you" />
        <mention id="GUM_vlog_exams-134" variable="y" concept="you" />
        <mention id="GUM_vlog_exams-136" variable="y" concept="you" />
        <mention id="GUM_vlog_exams-137" variable="y" concept="you" />
        <mention id="GUM_vlog_exams-140" variable="y" concept="you" />
        <mention id="GUM_vlog_exams-141" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_vlog_exams-84" variable="p2" concept="publication" />
        <mention id="GUM_vlog_exams-93" variable="p2" concept="publication" />
        <mention id="GUM_vlog_exams-94" variable="p2" concept="publication" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_vlog_exams-84" variable="c" concept="camera" />
        <mention id="GUM_vlog_exams-87" variable="c" concept="camera" />
        <mention id="GUM_vlog_exams-124" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_vlog_exams-89" variable="t" concept="turn-02" />
        <mention id="GUM_vlog_exams-91" variable="t" concept="turn-02" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_vlog_exams-93" variable="i" concept="it" />
        <mention id="GUM_vlog_exams-94" variable="t" concept="this" />
        <mention id="GUM_vlog_exams-137" variable="v" concept="video" />
        <implicitrole id="GUM_vlog_exams-138" parentvariable="w" parentconcept="watch-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_vlog_exams-93" variable="p" concept="put-01" />
        <mention id="GUM_vlog_exams-94" variable="p" concept="put-01" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_vlog_exams-97" variable="s2" concept="sugar" />
        <mention id="GUM_vlog_exams-98" variable="s" concept="sugar" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_vlog_exams-102" variable="o2" concept="one" />
        <mention id="GUM_vlog_exams-102" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_vlog_exams-104" variable="t2" concept="this" />
        <mention id="GUM_vlog_exams-105" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_vlog_exams-108" variable="c" concept="caramel" />
        <mention id="GUM_vlog_exams-108" variable="c2" concept="caramel" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_vlog_exams-110" variable="c" concept="city" />
        <mention id="GUM_vlog_exams-111" variable="b" concept="basil" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_vlog_exams-110" variable="l" concept="lime" />
        <mention id="GUM_vlog_exams-111" variable="l" concept="lime" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_vlog_exams-110" variable="b" concept="blackberry" />
        <mention id="GUM_vlog_exams-111" variable="p" concept="product" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_vlog_exams-114" variable="c" concept="chocolate" />
        <mention id="GUM_vlog_exams-115" variable="c" concept="chocolate" />
        <mention id="GUM_vlog_exams-116" variable="c" concept="chocolate" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_vlog_exams-121" variable="o" concept="outro" />
        <implicitrole id="GUM_vlog_exams-124" parentvariable="s" parentconcept="start-01" argument="ARG1" />
        <mention id="GUM_vlog_exams-132" variable="o" concept="outro" />
        <mention id="GUM_vlog_exams-134" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_vlog_exams-127" variable="r" concept="roll" />
        <mention id="GUM_vlog_exams-127" variable="d" concept="donut" />
        <mention id="GUM_vlog_exams-128" variable="i" concept="it" />
        <mention id="GUM_vlog_exams-129" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_vlog_exams-138" variable="p" concept="person" />
        <mention id="GUM_vlog_exams-139" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="GUM_vlog_exams-139" variable="c2" concept="channel" />
        <implicitrole id="GUM_vlog_exams-139" parentvariable="s" parentconcept="subscribe-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
