<document>
  <sentences docid="GUM_vlog_college">
    <amr id="GUM_vlog_college-1" order="1" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-2" order="2" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-3" order="3" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-4" order="4" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-5" order="5" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-6" order="6" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-7" order="7" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-8" order="8" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-9" order="9" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-10" order="10" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-11" order="11" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-12" order="12" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-13" order="13" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-14" order="14" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-15" order="15" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-16" order="16" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-17" order="17" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-18" order="18" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-19" order="19" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-20" order="20" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-21" order="21" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-22" order="22" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-23" order="23" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-24" order="24" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-25" order="25" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-26" order="26" speaker="Speaker1" />
    <amr id="GUM_vlog_college-27" order="27" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-28" order="28" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-29" order="29" speaker="Speaker1" />
    <amr id="GUM_vlog_college-30" order="30" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-31" order="31" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-32" order="32" speaker="Speaker1" />
    <amr id="GUM_vlog_college-33" order="33" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-34" order="34" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-35" order="35" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-36" order="36" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-37" order="37" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-38" order="38" speaker="Speaker1" />
    <amr id="GUM_vlog_college-39" order="39" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-40" order="40" speaker="Speaker1" />
    <amr id="GUM_vlog_college-41" order="41" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-42" order="42" speaker="Speaker1" />
    <amr id="GUM_vlog_college-43" order="43" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-44" order="44" speaker="Speaker1" />
    <amr id="GUM_vlog_college-45" order="45" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-46" order="46" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-47" order="47" speaker="Speaker1" />
    <amr id="GUM_vlog_college-48" order="48" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-49" order="49" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-50" order="50" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-51" order="51" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-52" order="52" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-53" order="53" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-54" order="54" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-55" order="55" speaker="Harry" />
    <amr id="GUM_vlog_college-56" order="56" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-57" order="57" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-58" order="58" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-59" order="59" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-60" order="60" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-61" order="61" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-62" order="62" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-63" order="63" speaker="Harry" />
    <amr id="GUM_vlog_college-64" order="64" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-65" order="65" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-66" order="66" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-67" order="67" speaker="Harry" />
    <amr id="GUM_vlog_college-68" order="68" speaker="Harry" />
    <amr id="GUM_vlog_college-69" order="69" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-70" order="70" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-71" order="71" speaker="Harry" />
    <amr id="GUM_vlog_college-72" order="72" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-73" order="73" speaker="Harry" />
    <amr id="GUM_vlog_college-74" order="74" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-75" order="75" speaker="Harry" />
    <amr id="GUM_vlog_college-76" order="76" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-77" order="77" speaker="Harry" />
    <amr id="GUM_vlog_college-78" order="78" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-79" order="79" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-80" order="80" speaker="Harry" />
    <amr id="GUM_vlog_college-81" order="81" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-82" order="82" speaker="Harry" />
    <amr id="GUM_vlog_college-83" order="83" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-84" order="84" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-85" order="85" speaker="Harry" />
    <amr id="GUM_vlog_college-86" order="86" speaker="Harry" />
    <amr id="GUM_vlog_college-87" order="87" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-88" order="88" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-89" order="89" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-90" order="90" speaker="Harry" />
    <amr id="GUM_vlog_college-91" order="91" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-92" order="92" speaker="Harry" />
    <amr id="GUM_vlog_college-93" order="93" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-94" order="94" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-95" order="95" speaker="Harry" />
    <amr id="GUM_vlog_college-96" order="96" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-97" order="97" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-98" order="98" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-99" order="99" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-100" order="100" speaker="Harry" />
    <amr id="GUM_vlog_college-101" order="101" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-102" order="102" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-103" order="103" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-104" order="104" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-105" order="105" speaker="Ashley Claire" />
    <amr id="GUM_vlog_college-106" order="106" speaker="Ashley Claire" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_vlog_college-1" variable="m" concept="morning" />
        <mention id="GUM_vlog_college-45" variable="d" concept="date-entity" />
        <mention id="GUM_vlog_college-103" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_vlog_college-1" variable="p" concept="person" />
        <mention id="GUM_vlog_college-6" variable="g" concept="guy" />
        <mention id="GUM_vlog_college-7" variable="g" concept="guy" />
        <mention id="GUM_vlog_college-24" variable="y" concept="you" />
        <mention id="GUM_vlog_college-25" variable="p" concept="person" />
        <mention id="GUM_vlog_college-52" variable="p" concept="person" />
        <mention id="GUM_vlog_college-59" variable="y" concept="you" />
        <mention id="GUM_vlog_college-70" variable="f" concept="friend" />
        <mention id="GUM_vlog_college-101" variable="g" concept="guy" />
        <mention id="GUM_vlog_college-104" variable="g" concept="guy" />
        <mention id="GUM_vlog_college-105" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="GUM_vlog_college-1" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="GUM_vlog_college-2" variable="i" concept="i" />
        <mention id="GUM_vlog_college-3" variable="i" concept="i" />
        <mention id="GUM_vlog_college-4" variable="i" concept="i" />
        <mention id="GUM_vlog_college-5" variable="i" concept="i" />
        <mention id="GUM_vlog_college-6" variable="i" concept="i" />
        <mention id="GUM_vlog_college-7" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_college-7" parentvariable="t" parentconcept="take-01" argument="ARG0" />
        <mention id="GUM_vlog_college-8" variable="i" concept="i" />
        <mention id="GUM_vlog_college-10" variable="i" concept="i" />
        <mention id="GUM_vlog_college-11" variable="i" concept="i" />
        <mention id="GUM_vlog_college-12" variable="i" concept="i" />
        <mention id="GUM_vlog_college-13" variable="i" concept="i" />
        <mention id="GUM_vlog_college-14" variable="i" concept="i" />
        <mention id="GUM_vlog_college-16" variable="i" concept="i" />
        <mention id="GUM_vlog_college-17" variable="i" concept="i" />
        <mention id="GUM_vlog_college-18" variable="i" concept="i" />
        <mention id="GUM_vlog_college-19" variable="i" concept="i" />
        <mention id="GUM_vlog_college-20" variable="i" concept="i" />
        <mention id="GUM_vlog_college-21" variable="i" concept="i" />
        <mention id="GUM_vlog_college-22" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_college-22" parentvariable="r" parentconcept="relax-01" argument="ARG1" />
        <mention id="GUM_vlog_college-23" variable="i" concept="i" />
        <mention id="GUM_vlog_college-24" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_college-25" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="GUM_vlog_college-30" variable="i" concept="i" />
        <mention id="GUM_vlog_college-33" variable="i" concept="i" />
        <mention id="GUM_vlog_college-35" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_college-35" parentvariable="h" parentconcept="have-03" argument="ARG0" />
        <mention id="GUM_vlog_college-36" variable="i" concept="i" />
        <mention id="GUM_vlog_college-37" variable="i" concept="i" />
        <mention id="GUM_vlog_college-37" variable="b" concept="bitch" />
        <mention id="GUM_vlog_college-39" variable="i" concept="i" />
        <mention id="GUM_vlog_college-45" variable="i" concept="i" />
        <mention id="GUM_vlog_college-46" variable="i" concept="i" />
        <mention id="GUM_vlog_college-49" variable="i" concept="i" />
        <mention id="GUM_vlog_college-50" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_college-52" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="GUM_vlog_college-53" variable="i" concept="i" />
        <mention id="GUM_vlog_college-60" variable="p2" concept="person" />
        <mention id="GUM_vlog_college-63" variable="y" concept="you" />
        <mention id="GUM_vlog_college-65" variable="p" concept="person" />
        <mention id="GUM_vlog_college-69" variable="i" concept="i" />
        <mention id="GUM_vlog_college-70" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_college-72" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="GUM_vlog_college-72" parentvariable="h2" parentconcept="hustle-01" argument="ARG0" />
        <implicitrole id="GUM_vlog_college-73" parentvariable="p" parentconcept="provide-01" argument="ARG2" />
        <mention id="GUM_vlog_college-74" variable="i" concept="i" />
        <mention id="GUM_vlog_college-76" variable="i" concept="i" />
        <mention id="GUM_vlog_college-85" variable="y" concept="you" />
        <mention id="GUM_vlog_college-87" variable="i" concept="i" />
        <mention id="GUM_vlog_college-94" variable="i" concept="i" />
        <mention id="GUM_vlog_college-96" variable="i" concept="i" />
        <mention id="GUM_vlog_college-97" variable="i" concept="i" />
        <mention id="GUM_vlog_college-101" variable="i" concept="i" />
        <mention id="GUM_vlog_college-102" variable="i" concept="i" />
        <mention id="GUM_vlog_college-103" variable="i" concept="i" />
        <mention id="GUM_vlog_college-104" variable="i" concept="i" />
        <mention id="GUM_vlog_college-105" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_vlog_college-2" variable="t" concept="today" />
        <mention id="GUM_vlog_college-2" variable="d" concept="day" />
        <mention id="GUM_vlog_college-3" variable="t" concept="tomorrow" />
        <mention id="GUM_vlog_college-5" variable="t" concept="today" />
        <mention id="GUM_vlog_college-5" variable="d" concept="day" />
        <implicitrole id="GUM_vlog_college-5" parentvariable="s4" parentconcept="start-01" argument="ARG1" />
        <mention id="GUM_vlog_college-6" variable="d" concept="day" />
        <mention id="GUM_vlog_college-9" variable="t" concept="today" />
        <mention id="GUM_vlog_college-10" variable="t" concept="today" />
        <mention id="GUM_vlog_college-16" variable="d" concept="day" />
        <mention id="GUM_vlog_college-19" variable="d" concept="day" />
        <mention id="GUM_vlog_college-23" variable="t" concept="today" />
        <mention id="GUM_vlog_college-45" variable="t" concept="today" />
        <mention id="GUM_vlog_college-53" variable="t2" concept="today" />
        <mention id="GUM_vlog_college-60" variable="t" concept="today" />
        <mention id="GUM_vlog_college-102" variable="t" concept="that" />
        <mention id="GUM_vlog_college-103" variable="d" concept="day" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_vlog_college-2" variable="l2" concept="life" />
        <mention id="GUM_vlog_college-6" variable="l" concept="life" />
        <mention id="GUM_vlog_college-17" variable="l" concept="life" />
        <mention id="GUM_vlog_college-102" variable="l2" concept="life" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_vlog_college-2" variable="v" concept="vlog" />
        <mention id="GUM_vlog_college-3" variable="v" concept="vlog" />
        <mention id="GUM_vlog_college-5" variable="v" concept="vlog" />
        <mention id="GUM_vlog_college-46" variable="v" concept="vlog" />
        <mention id="GUM_vlog_college-60" variable="v" concept="vlog" />
        <mention id="GUM_vlog_college-84" variable="v" concept="vlog" />
        <mention id="GUM_vlog_college-87" variable="v" concept="vlog" />
        <mention id="GUM_vlog_college-97" variable="t" concept="this" />
        <mention id="GUM_vlog_college-101" variable="t" concept="this" />
        <implicitrole id="GUM_vlog_college-104" parentvariable="w" parentconcept="watch-01" argument="ARG1" />
        <mention id="GUM_vlog_college-105" variable="v2" concept="video" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_vlog_college-4" variable="c2" concept="class" />
        <implicitrole id="GUM_vlog_college-4" parentvariable="s" parentconcept="sign-up-03" argument="ARG3" />
        <mention id="GUM_vlog_college-7" variable="y2" concept="yoga" />
        <mention id="GUM_vlog_college-13" variable="c2" concept="class" />
        <implicitrole id="GUM_vlog_college-18" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <mention id="GUM_vlog_college-21" variable="c" concept="class" />
        <mention id="GUM_vlog_college-22" variable="i2" concept="it" />
        <mention id="GUM_vlog_college-27" variable="y" concept="yoga" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_vlog_college-4" variable="y" concept="yoga" />
        <mention id="GUM_vlog_college-13" variable="y" concept="yoga" />
        <mention id="GUM_vlog_college-21" variable="y" concept="yoga" />
        <mention id="GUM_vlog_college-47" variable="y" concept="yoga" />
        <mention id="GUM_vlog_college-48" variable="y" concept="yoga" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_vlog_college-5" variable="w" concept="we" />
        <mention id="GUM_vlog_college-7" variable="w" concept="we" />
        <mention id="GUM_vlog_college-13" variable="w" concept="we" />
        <mention id="GUM_vlog_college-72" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_vlog_college-5" variable="t3" concept="turn-01" />
        <mention id="GUM_vlog_college-103" variable="t" concept="turn-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_vlog_college-10" variable="c" concept="co-op" />
        <mention id="GUM_vlog_college-11" variable="t2" concept="that" />
        <mention id="GUM_vlog_college-50" variable="c" concept="co-op" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_vlog_college-13" variable="r" concept="ready-02" />
        <implicitrole id="GUM_vlog_college-13" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_vlog_college-14" variable="s" concept="set" />
        <mention id="GUM_vlog_college-15" variable="i" concept="it" />
        <mention id="GUM_vlog_college-16" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_vlog_college-14" variable="w" concept="workout" />
        <mention id="GUM_vlog_college-17" variable="w2" concept="workout" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_vlog_college-18" variable="h" concept="home" />
        <mention id="GUM_vlog_college-53" variable="h" concept="home" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_vlog_college-19" variable="c" concept="company" />
        <mention id="GUM_vlog_college-34" variable="c2" concept="company" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_vlog_college-27" variable="w" concept="we" />
        <mention id="GUM_vlog_college-34" variable="w" concept="we" />
        <mention id="GUM_vlog_college-47" variable="w" concept="we" />
        <mention id="GUM_vlog_college-48" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_vlog_college-27" variable="d" concept="do-02" />
        <mention id="GUM_vlog_college-47" variable="d" concept="do-02" />
        <mention id="GUM_vlog_college-48" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_vlog_college-28" variable="s" concept="she" />
        <mention id="GUM_vlog_college-29" variable="s" concept="she" />
        <implicitrole id="GUM_vlog_college-30" parentvariable="t2" parentconcept="touch-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_vlog_college-29" variable="i" concept="i" />
        <mention id="GUM_vlog_college-38" variable="i" concept="i" />
        <mention id="GUM_vlog_college-39" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_vlog_college-29" variable="m" concept="massage-01" />
        <mention id="GUM_vlog_college-30" variable="o" concept="one" />
        <mention id="GUM_vlog_college-31" variable="i" concept="it" />
        <mention id="GUM_vlog_college-33" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_vlog_college-35" variable="c" concept="company" />
        <mention id="GUM_vlog_college-41" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_vlog_college-38" variable="p" concept="product" />
        <mention id="GUM_vlog_college-40" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_vlog_college-38" variable="c" concept="company" />
        <implicitrole id="GUM_vlog_college-40" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
        <mention id="GUM_vlog_college-41" variable="c3" concept="company" />
        <mention id="GUM_vlog_college-43" variable="t" concept="that" />
        <implicitrole id="GUM_vlog_college-44" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_vlog_college-50" variable="d" concept="do-02" />
        <mention id="GUM_vlog_college-51" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_vlog_college-54" variable="a2" concept="avocado" />
        <mention id="GUM_vlog_college-64" variable="a2" concept="avocado" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_vlog_college-54" variable="r" concept="red-02" />
        <mention id="GUM_vlog_college-55" variable="r" concept="red-02" />
        <mention id="GUM_vlog_college-56" variable="r" concept="red-02" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_vlog_college-58" variable="w" concept="we" />
        <mention id="GUM_vlog_college-59" variable="w" concept="we" />
        <mention id="GUM_vlog_college-61" variable="b" concept="both" />
        <mention id="GUM_vlog_college-62" variable="w" concept="we" />
        <mention id="GUM_vlog_college-64" variable="w" concept="we" />
        <mention id="GUM_vlog_college-70" variable="w" concept="we" />
        <mention id="GUM_vlog_college-84" variable="w" concept="we" />
        <mention id="GUM_vlog_college-84" variable="c" concept="couple" />
        <mention id="GUM_vlog_college-87" variable="c2" concept="couple" />
        <mention id="GUM_vlog_college-88" variable="w" concept="we" />
        <mention id="GUM_vlog_college-90" variable="w" concept="we" />
        <mention id="GUM_vlog_college-91" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_vlog_college-58" variable="d" concept="dinner" />
        <mention id="GUM_vlog_college-59" variable="d" concept="dinner" />
        <mention id="GUM_vlog_college-64" variable="p" concept="pasta" />
        <mention id="GUM_vlog_college-65" variable="t" concept="thing" />
        <mention id="GUM_vlog_college-90" variable="t2" concept="there" />
        <mention id="GUM_vlog_college-91" variable="i" concept="it" />
        <mention id="GUM_vlog_college-97" variable="f" concept="food" />
        <mention id="GUM_vlog_college-98" variable="p" concept="pasta" />
        <mention id="GUM_vlog_college-99" variable="d" concept="dinner" />
        <mention id="GUM_vlog_college-100" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_vlog_college-58" variable="m" concept="make-01" />
        <mention id="GUM_vlog_college-59" variable="m" concept="make-01" />
        <mention id="GUM_vlog_college-64" variable="m" concept="make-01" />
        <mention id="GUM_vlog_college-94" variable="c2" concept="cook-01" />
        <mention id="GUM_vlog_college-97" variable="m" concept="make-01" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_vlog_college-60" variable="p" concept="person" />
        <mention id="GUM_vlog_college-63" variable="i" concept="i" />
        <mention id="GUM_vlog_college-70" variable="p2" concept="person" />
        <mention id="GUM_vlog_college-72" variable="p" concept="person" />
        <mention id="GUM_vlog_college-73" variable="i" concept="i" />
        <mention id="GUM_vlog_college-74" variable="h" concept="he" />
        <mention id="GUM_vlog_college-75" variable="i" concept="i" />
        <mention id="GUM_vlog_college-76" variable="y" concept="you" />
        <mention id="GUM_vlog_college-77" variable="i" concept="i" />
        <mention id="GUM_vlog_college-78" variable="y" concept="you" />
        <mention id="GUM_vlog_college-79" variable="y" concept="you" />
        <mention id="GUM_vlog_college-80" variable="i" concept="i" />
        <mention id="GUM_vlog_college-81" variable="y" concept="you" />
        <mention id="GUM_vlog_college-82" variable="i" concept="i" />
        <mention id="GUM_vlog_college-83" variable="y" concept="you" />
        <mention id="GUM_vlog_college-85" variable="i" concept="i" />
        <mention id="GUM_vlog_college-86" variable="i" concept="i" />
        <mention id="GUM_vlog_college-89" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_vlog_college-64" variable="p4" concept="pepper" />
        <mention id="GUM_vlog_college-88" variable="b" concept="boy" />
        <mention id="GUM_vlog_college-89" variable="t" concept="they" />
        <mention id="GUM_vlog_college-90" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_vlog_college-66" variable="p2" concept="person" />
        <mention id="GUM_vlog_college-69" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_vlog_college-66" variable="t" concept="technique" />
        <mention id="GUM_vlog_college-67" variable="t" concept="type" />
        <mention id="GUM_vlog_college-68" variable="c" concept="chop-01" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_vlog_college-69" variable="v" concept="vlog" />
        <implicitrole id="GUM_vlog_college-69" parentvariable="w" parentconcept="watch-01" argument="ARG1" />
        <mention id="GUM_vlog_college-74" variable="v" concept="video" />
        <mention id="GUM_vlog_college-75" variable="t" concept="they" />
        <mention id="GUM_vlog_college-76" variable="v" concept="video" />
        <mention id="GUM_vlog_college-78" variable="t" concept="they" />
        <mention id="GUM_vlog_college-79" variable="t" concept="they" />
        <mention id="GUM_vlog_college-80" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_vlog_college-72" variable="s" concept="support-01" />
        <mention id="GUM_vlog_college-73" variable="s" concept="serve-01" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_vlog_college-80" variable="s" concept="some" />
        <implicitrole id="GUM_vlog_college-80" parentvariable="l" parentconcept="like-01" argument="ARG1" />
        <mention id="GUM_vlog_college-81" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_vlog_college-81" variable="l" concept="like-01" />
        <mention id="GUM_vlog_college-82" variable="t" concept="that" />
        <mention id="GUM_vlog_college-82" variable="t2" concept="that" />
        <mention id="GUM_vlog_college-83" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_vlog_college-84" variable="f" concept="fight-01" />
        <mention id="GUM_vlog_college-87" variable="f" concept="fight-01" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_vlog_college-85" variable="t" concept="take-out-11" />
        <mention id="GUM_vlog_college-86" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_vlog_college-94" variable="p2" concept="person" />
        <mention id="GUM_vlog_college-97" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_vlog_college-94" variable="p" concept="pride-01" />
        <mention id="GUM_vlog_college-96" variable="s" concept="so" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
