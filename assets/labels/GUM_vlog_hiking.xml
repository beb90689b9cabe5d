<document>
  <sentences docid="GUM_vlog_hiking">
    <amr id="GUM_vlog_hiking-1" order="1" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-2" order="2" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-3" order="3" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-4" order="4" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-5" order="5" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-6" order="6" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-7" order="7" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-8" order="8" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-9" order="9" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-10" order="10" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-11" order="11" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-12" order="12" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-13" order="13" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-14" order="14" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-15" order="15" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-16" order="16" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-17" order="17" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-18" order="18" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-19" order="19" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-20" order="20" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-21" order="21" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-22" order="22" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-23" order="23" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-24" order="24" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-25" order="25" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-26" order="26" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-27" order="27" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-28" order="28" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-29" order="29" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-30" order="30" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-31" order="31" speaker="Hub" />
    <amr id="GUM_vlog_hiking-32" order="32" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-33" order="33" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-34" order="34" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-35" order="35" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-36" order="36" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-37" order="37" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-38" order="38" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-39" order="39" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-40" order="40" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-41" order="41" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-42" order="42" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-43" order="43" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-44" order="44" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-45" order="45" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-46" order="46" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-47" order="47" speaker="Hub" />
    <amr id="GUM_vlog_hiking-48" order="48" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-49" order="49" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-50" order="50" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-51" order="51" speaker="Hub" />
    <amr id="GUM_vlog_hiking-52" order="52" speaker="Hub" />
    <amr id="GUM_vlog_hiking-53" order="53" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-54" order="54" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-55" order="55" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-56" order="56" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-57" order="57" speaker="Hub" />
    <amr id="GUM_vlog_hiking-58" order="58" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-59" order="59" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-60" order="60" speaker="Hub" />
    <amr id="GUM_vlog_hiking-61" order="61" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-62" order="62" speaker="Hub" />
    <amr id="GUM_vlog_hiking-63" order="63" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-64" order="64" speaker="Hub" />
    <amr id="GUM_vlog_hiking-65" order="65" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-66" order="66" speaker="Hub" />
    <amr id="GUM_vlog_hiking-67" order="67" speaker="Hub" />
    <amr id="GUM_vlog_hiking-68" order="68" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-69" order="69" speaker="Hub" />
    <amr id="GUM_vlog_hiking-70" order="70" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-71" order="71" speaker="Hub" />
    <amr id="GUM_vlog_hiking-72" order="72" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-73" order="73" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-74" order="74" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-75" order="75" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-76" order="76" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-77" order="77" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-78" order="78" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-79" order="79" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-80" order="80" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-81" order="81" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-82" order="82" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-83" order="83" speaker="Jeanie Marie" />
    <amr id="GUM_vlog_hiking-84" order="84" speaker="Hub" />
    <amr id="GUM_vlog_hiking-85" order="85" speaker="Jeanie Marie" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_vlog_hiking-1" variable="m" concept="morning" />
        <mention id="GUM_vlog_hiking-19" variable="d" concept="date-entity" />
        <mention id="GUM_vlog_hiking-33" variable="m" concept="morning" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_vlog_hiking-2" variable="w" concept="we" />
        <mention id="GUM_vlog_hiking-3" variable="w" concept="we" />
        <mention id="GUM_vlog_hiking-4" variable="w" concept="we" />
        <mention id="GUM_vlog_hiking-5" variable="w2" concept="we" />
        <mention id="GUM_vlog_hiking-10" variable="w2" concept="we" />
        <mention id="GUM_vlog_hiking-11" variable="w" concept="we" />
        <mention id="GUM_vlog_hiking-17" variable="w" concept="we" />
        <mention id="GUM_vlog_hiking-18" variable="w" concept="we" />
        <mention id="GUM_vlog_hiking-19" variable="w" concept="we" />
        <mention id="GUM_vlog_hiking-21" variable="w" concept="we" />
        <mention id="GUM_vlog_hiking-22" variable="w" concept="we" />
        <mention id="GUM_vlog_hiking-23" variable="w" concept="we" />
        <mention id="GUM_vlog_hiking-24" variable="w2" concept="we" />
        <mention id="GUM_vlog_hiking-34" variable="w" concept="we" />
        <mention id="GUM_vlog_hiking-35" variable="w" concept="we" />
        <mention id="GUM_vlog_hiking-36" variable="w" concept="we" />
        <mention id="GUM_vlog_hiking-37" variable="w" concept="we" />
        <implicitrole id="GUM_vlog_hiking-39" parentvariable="d" parentconcept="drive-01" argument="ARG0" />
        <implicitrole id="GUM_vlog_hiking-39" parentvariable="g" parentconcept="go-02" argument="ARG0" />
        <implicitrole id="GUM_vlog_hiking-40" parentvariable="g" parentconcept="get-01" argument="ARG0" />
        <implicitrole id="GUM_vlog_hiking-40" parentvariable="v" parentconcept="view-01" argument="ARG0" />
        <mention id="GUM_vlog_hiking-46" variable="w" concept="we" />
        <mention id="GUM_vlog_hiking-48" variable="w" concept="we" />
        <mention id="GUM_vlog_hiking-54" variable="w" concept="we" />
        <mention id="GUM_vlog_hiking-56" variable="w" concept="we" />
        <mention id="GUM_vlog_hiking-57" variable="w" concept="we" />
        <mention id="GUM_vlog_hiking-63" variable="w" concept="we" />
        <mention id="GUM_vlog_hiking-64" variable="w" concept="we" />
        <mention id="GUM_vlog_hiking-65" variable="w" concept="we" />
        <mention id="GUM_vlog_hiking-70" variable="w" concept="we" />
        <mention id="GUM_vlog_hiking-75" variable="w" concept="we" />
        <mention id="GUM_vlog_hiking-77" variable="w3" concept="we" />
        <mention id="GUM_vlog_hiking-78" variable="w" concept="we" />
        <mention id="GUM_vlog_hiking-79" variable="w" concept="we" />
        <mention id="GUM_vlog_hiking-80" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_vlog_hiking-2" variable="t" concept="today" />
        <mention id="GUM_vlog_hiking-2" variable="d" concept="day" />
        <mention id="GUM_vlog_hiking-3" variable="d" concept="day" />
        <mention id="GUM_vlog_hiking-4" variable="t" concept="today" />
        <mention id="GUM_vlog_hiking-17" variable="i" concept="it" />
        <mention id="GUM_vlog_hiking-18" variable="t" concept="today" />
        <mention id="GUM_vlog_hiking-18" variable="t2" concept="today" />
        <mention id="GUM_vlog_hiking-18" variable="d" concept="day" />
        <mention id="GUM_vlog_hiking-19" variable="t3" concept="today" />
        <mention id="GUM_vlog_hiking-23" variable="t" concept="today" />
        <mention id="GUM_vlog_hiking-24" variable="t" concept="today" />
        <mention id="GUM_vlog_hiking-36" variable="t4" concept="today" />
        <mention id="GUM_vlog_hiking-37" variable="d3" concept="day" />
        <mention id="GUM_vlog_hiking-48" variable="i" concept="it" />
        <mention id="GUM_vlog_hiking-48" variable="t" concept="today" />
        <mention id="GUM_vlog_hiking-56" variable="t" concept="today" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_vlog_hiking-2" variable="p" concept="park" />
        <mention id="GUM_vlog_hiking-2" variable="p3" concept="park" />
        <mention id="GUM_vlog_hiking-2" variable="h" concept="here" />
        <mention id="GUM_vlog_hiking-5" variable="p" concept="park" />
        <mention id="GUM_vlog_hiking-8" variable="p" concept="park" />
        <implicitrole id="GUM_vlog_hiking-10" parentvariable="t3" parentconcept="trip-03" argument="ARG1" />
        <mention id="GUM_vlog_hiking-18" variable="p2" concept="park" />
        <mention id="GUM_vlog_hiking-56" variable="p" concept="park" />
        <mention id="GUM_vlog_hiking-56" variable="p2" concept="park" />
        <mention id="GUM_vlog_hiking-75" variable="p" concept="park" />
        <mention id="GUM_vlog_hiking-75" variable="h" concept="here" />
        <mention id="GUM_vlog_hiking-78" variable="c" concept="city" />
        <mention id="GUM_vlog_hiking-78" variable="h3" concept="here" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_vlog_hiking-2" variable="s" concept="sleep-01" />
        <mention id="GUM_vlog_hiking-3" variable="s" concept="sleep-01" />
        <mention id="GUM_vlog_hiking-4" variable="s" concept="sleep-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_vlog_hiking-5" variable="i" concept="i" />
        <mention id="GUM_vlog_hiking-7" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_hiking-9" parentvariable="c" parentconcept="clean-up-02" argument="ARG0" />
        <mention id="GUM_vlog_hiking-10" variable="i" concept="i" />
        <mention id="GUM_vlog_hiking-11" variable="i" concept="i" />
        <mention id="GUM_vlog_hiking-12" variable="i" concept="i" />
        <mention id="GUM_vlog_hiking-13" variable="i" concept="i" />
        <mention id="GUM_vlog_hiking-14" variable="i" concept="i" />
        <mention id="GUM_vlog_hiking-19" variable="i" concept="i" />
        <mention id="GUM_vlog_hiking-21" variable="i" concept="i" />
        <mention id="GUM_vlog_hiking-28" variable="i" concept="i" />
        <mention id="GUM_vlog_hiking-36" variable="i" concept="i" />
        <mention id="GUM_vlog_hiking-38" variable="i" concept="i" />
        <mention id="GUM_vlog_hiking-44" variable="i" concept="i" />
        <mention id="GUM_vlog_hiking-45" variable="i" concept="i" />
        <mention id="GUM_vlog_hiking-50" variable="i2" concept="i" />
        <mention id="GUM_vlog_hiking-54" variable="i" concept="i" />
        <mention id="GUM_vlog_hiking-77" variable="i" concept="i" />
        <mention id="GUM_vlog_hiking-78" variable="i" concept="i" />
        <mention id="GUM_vlog_hiking-83" variable="i" concept="i" />
        <mention id="GUM_vlog_hiking-85" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_vlog_hiking-5" variable="g" concept="guy" />
        <mention id="GUM_vlog_hiking-12" variable="y" concept="you" />
        <mention id="GUM_vlog_hiking-14" variable="y" concept="you" />
        <mention id="GUM_vlog_hiking-16" variable="y" concept="you" />
        <mention id="GUM_vlog_hiking-56" variable="g" concept="guy" />
        <mention id="GUM_vlog_hiking-75" variable="g" concept="guy" />
        <mention id="GUM_vlog_hiking-76" variable="y" concept="you" />
        <mention id="GUM_vlog_hiking-77" variable="g" concept="guy" />
        <mention id="GUM_vlog_hiking-78" variable="y" concept="you" />
        <mention id="GUM_vlog_hiking-81" variable="y" concept="you" />
        <mention id="GUM_vlog_hiking-82" variable="y" concept="you" />
        <mention id="GUM_vlog_hiking-83" variable="g" concept="guy" />
        <mention id="GUM_vlog_hiking-85" variable="g" concept="guy" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_vlog_hiking-5" variable="s2" concept="shoe" />
        <mention id="GUM_vlog_hiking-6" variable="t" concept="they" />
        <mention id="GUM_vlog_hiking-7" variable="t2" concept="they" />
        <mention id="GUM_vlog_hiking-9" variable="t" concept="they" />
        <mention id="GUM_vlog_hiking-10" variable="s2" concept="shoe" />
        <mention id="GUM_vlog_hiking-10" variable="s3" concept="shoe" />
        <mention id="GUM_vlog_hiking-11" variable="t" concept="they" />
        <mention id="GUM_vlog_hiking-11" variable="s3" concept="shoe" />
        <mention id="GUM_vlog_hiking-12" variable="p" concept="product" />
        <mention id="GUM_vlog_hiking-13" variable="t" concept="this" />
        <mention id="GUM_vlog_hiking-13" variable="g3" concept="guy" />
        <mention id="GUM_vlog_hiking-14" variable="t" concept="this" />
        <mention id="GUM_vlog_hiking-15" variable="t" concept="this" />
        <mention id="GUM_vlog_hiking-16" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_vlog_hiking-6" variable="d" concept="dusty" />
        <mention id="GUM_vlog_hiking-7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_vlog_hiking-7" variable="h" concept="have-manner-91" />
        <mention id="GUM_vlog_hiking-8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_vlog_hiking-7" variable="p" concept="path" />
        <mention id="GUM_vlog_hiking-8" variable="p2" concept="path" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_vlog_hiking-10" variable="t3" concept="trip-03" />
        <mention id="GUM_vlog_hiking-11" variable="t2" concept="trip-03" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_vlog_hiking-17" variable="r" concept="road" />
        <mention id="GUM_vlog_hiking-25" variable="r" concept="road" />
        <mention id="GUM_vlog_hiking-28" variable="i3" concept="it" />
        <mention id="GUM_vlog_hiking-29" variable="i" concept="it" />
        <mention id="GUM_vlog_hiking-38" variable="w" concept="way" />
        <implicitrole id="GUM_vlog_hiking-38" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
        <mention id="GUM_vlog_hiking-39" variable="r" concept="road" />
        <mention id="GUM_vlog_hiking-40" variable="r" concept="road" />
        <mention id="GUM_vlog_hiking-42" variable="r" concept="road" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_vlog_hiking-19" variable="r" concept="ready-02" />
        <mention id="GUM_vlog_hiking-20" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_vlog_hiking-19" variable="h" concept="hike-01" />
        <mention id="GUM_vlog_hiking-22" variable="h" concept="hike-01" />
        <mention id="GUM_vlog_hiking-24" variable="h" concept="hike-01" />
        <mention id="GUM_vlog_hiking-30" variable="h" concept="hike-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_vlog_hiking-21" variable="t2" concept="trailhead" />
        <mention id="GUM_vlog_hiking-22" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_vlog_hiking-21" variable="l" concept="loop" />
        <mention id="GUM_vlog_hiking-25" variable="l2" concept="loop" />
        <mention id="GUM_vlog_hiking-36" variable="l" concept="loop" />
        <mention id="GUM_vlog_hiking-36" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_vlog_hiking-21" variable="t3" concept="trail" />
        <mention id="GUM_vlog_hiking-21" variable="t4" concept="trail" />
        <mention id="GUM_vlog_hiking-22" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_vlog_hiking-25" variable="c2" concept="consider-01" />
        <mention id="GUM_vlog_hiking-26" variable="i" concept="it" />
        <mention id="GUM_vlog_hiking-27" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_vlog_hiking-28" variable="c" concept="country" />
        <mention id="GUM_vlog_hiking-78" variable="c3" concept="country" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_vlog_hiking-30" variable="y" concept="you" />
        <implicitrole id="GUM_vlog_hiking-31" parentvariable="s" parentconcept="sure-02" argument="ARG0" />
        <mention id="GUM_vlog_hiking-66" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_vlog_hiking-34" variable="b" concept="be-located-at-91" />
        <implicitrole id="GUM_vlog_hiking-35" parentvariable="h" parentconcept="have-concession-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_vlog_hiking-38" variable="d" concept="drive-01" />
        <mention id="GUM_vlog_hiking-39" variable="d" concept="drive-01" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_vlog_hiking-43" variable="h" concept="hang-out-06" />
        <mention id="GUM_vlog_hiking-44" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_vlog_hiking-43" variable="b" concept="bear" />
        <mention id="GUM_vlog_hiking-45" variable="s" concept="she" />
        <mention id="GUM_vlog_hiking-45" variable="s3" concept="she" />
        <mention id="GUM_vlog_hiking-50" variable="m" concept="mama" />
        <mention id="GUM_vlog_hiking-52" variable="s" concept="she" />
        <mention id="GUM_vlog_hiking-53" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_vlog_hiking-43" variable="a" concept="and" />
        <mention id="GUM_vlog_hiking-46" variable="b" concept="bear" />
        <mention id="GUM_vlog_hiking-50" variable="i" concept="it" />
        <implicitrole id="GUM_vlog_hiking-51" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
        <implicitrole id="GUM_vlog_hiking-51" parentvariable="b2" parentconcept="be-located-at-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_vlog_hiking-43" variable="b2" concept="baby" />
        <mention id="GUM_vlog_hiking-50" variable="b" concept="baby" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_vlog_hiking-46" variable="s" concept="see-01" />
        <mention id="GUM_vlog_hiking-48" variable="s4" concept="see-01" />
        <mention id="GUM_vlog_hiking-54" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_vlog_hiking-57" variable="c" concept="company" />
        <mention id="GUM_vlog_hiking-63" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_vlog_hiking-57" variable="s" concept="state" />
        <mention id="GUM_vlog_hiking-58" variable="s" concept="state" />
        <mention id="GUM_vlog_hiking-67" variable="s" concept="state" />
        <mention id="GUM_vlog_hiking-68" variable="s" concept="state" />
        <mention id="GUM_vlog_hiking-72" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_vlog_hiking-57" variable="b" concept="beer" />
        <mention id="GUM_vlog_hiking-58" variable="b" concept="beer" />
        <mention id="GUM_vlog_hiking-60" variable="i" concept="it" />
        <mention id="GUM_vlog_hiking-61" variable="i2" concept="it" />
        <mention id="GUM_vlog_hiking-62" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_vlog_hiking-63" variable="i" concept="ice-cream" />
        <mention id="GUM_vlog_hiking-69" variable="i" concept="it" />
        <mention id="GUM_vlog_hiking-70" variable="i" concept="ice-cream" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_vlog_hiking-67" variable="e" concept="everything" />
        <mention id="GUM_vlog_hiking-68" variable="e" concept="everything" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_vlog_hiking-75" variable="i" concept="it" />
        <mention id="GUM_vlog_hiking-79" variable="t2" concept="today" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_vlog_hiking-77" variable="v" concept="vlog" />
        <implicitrole id="GUM_vlog_hiking-78" parentvariable="i2" parentconcept="inspire-01" argument="ARG0" />
        <mention id="GUM_vlog_hiking-81" variable="v" concept="video" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_vlog_hiking-77" variable="w2" concept="watch-01" />
        <mention id="GUM_vlog_hiking-83" variable="w" concept="watch-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
