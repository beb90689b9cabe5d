<document>
  <sentences docid="GUM_voyage_tulsa">
    <amr id="GUM_voyage_tulsa-1" order="1" />
    <amr id="GUM_voyage_tulsa-2" order="2" />
    <amr id="GUM_voyage_tulsa-3" order="3" />
    <amr id="GUM_voyage_tulsa-4" order="4" />
    <amr id="GUM_voyage_tulsa-5" order="5" />
    <amr id="GUM_voyage_tulsa-6" order="6" />
    <amr id="GUM_voyage_tulsa-7" order="7" />
    <amr id="GUM_voyage_tulsa-8" order="8" />
    <amr id="GUM_voyage_tulsa-9" order="9" />
    <amr id="GUM_voyage_tulsa-10" order="10" />
    <amr id="GUM_voyage_tulsa-11" order="11" />
    <amr id="GUM_voyage_tulsa-12" order="12" />
    <amr id="GUM_voyage_tulsa-13" order="13" />
    <amr id="GUM_voyage_tulsa-14" order="14" />
    <amr id="GUM_voyage_tulsa-15" order="15" />
    <amr id="GUM_voyage_tulsa-16" order="16" />
    <amr id="GUM_voyage_tulsa-17" order="17" />
    <amr id="GUM_voyage_tulsa-18" order="18" />
    <amr id="GUM_voyage_tulsa-19" order="19" />
    <amr id="GUM_voyage_tulsa-20" order="20" />
    <amr id="GUM_voyage_tulsa-21" order="21" />
    <amr id="GUM_voyage_tulsa-22" order="22" />
    <amr id="GUM_voyage_tulsa-23" order="23" />
    <amr id="GUM_voyage_tulsa-24" order="24" />
    <amr id="GUM_voyage_tulsa-25" order="25" />
    <amr id="GUM_voyage_tulsa-26" order="26" />
    <amr id="GUM_voyage_tulsa-27" order="27" />
    <amr id="GUM_voyage_tulsa-28" order="28" />
    <amr id="GUM_voyage_tulsa-29" order="29" />
    <amr id="GUM_voyage_tulsa-30" order="30" />
    <amr id="GUM_voyage_tulsa-31" order="31" />
    <amr id="GUM_voyage_tulsa-32" order="32" />
    <amr id="GUM_voyage_tulsa-33" order="33" />
    <amr id="GUM_voyage_tulsa-34" order="34" />
    <amr id="GUM_voyage_tulsa-35" order="35" />
    <amr id="GUM_voyage_tulsa-36" order="36" />
    <amr id="GUM_voyage_tulsa-37" order="37" />
    <amr id="GUM_voyage_tulsa-38" order="38" />
    <amr id="GUM_voyage_tulsa-39" order="39" />
    <amr id="GUM_voyage_tulsa-40" order="40" />
    <amr id="GUM_voyage_tulsa-41" order="41" />
    <amr id="GUM_voyage_tulsa-42" order="42" />
    <amr id="GUM_voyage_tulsa-43" order="43" />
    <amr id="GUM_voyage_tulsa-44" order="44" />
    <amr id="GUM_voyage_tulsa-45" order="45" />
    <amr id="GUM_voyage_tulsa-46" order="46" />
    <amr id="GUM_voyage_tulsa-47" order="47" />
    <amr id="GUM_voyage_tulsa-48" order="48" />
    <amr id="GUM_voyage_tulsa-49" order="49" />
    <amr id="GUM_voyage_tulsa-50" order="50" />
    <amr id="GUM_voyage_tulsa-51" order="51" />
    <amr id="GUM_voyage_tulsa-52" order="52" />
    <amr id="GUM_voyage_tulsa-53" order="53" />
    <amr id="GUM_voyage_tulsa-54" order="54" />
    <amr id="GUM_voyage_tulsa-55" order="55" />
    <amr id="GUM_voyage_tulsa-56" order="56" />
    <amr id="GUM_voyage_tulsa-57" order="57" />
    <amr id="GUM_voyage_tulsa-58" order="58" />
    <amr id="GUM_voyage_tulsa-59" order="59" />
    <amr id="GUM_voyage_tulsa-60" order="60" />
    <amr id="GUM_voyage_tulsa-61" order="61" />
    <amr id="GUM_voyage_tulsa-62" order="62" />
    <amr id="GUM_voyage_tulsa-63" order="63" />
    <amr id="GUM_voyage_tulsa-64" order="64" />
    <amr id="GUM_voyage_tulsa-65" order="65" />
    <amr id="GUM_voyage_tulsa-66" order="66" />
    <amr id="GUM_voyage_tulsa-67" order="67" />
    <amr id="GUM_voyage_tulsa-68" order="68" />
    <amr id="GUM_voyage_tulsa-69" order="69" />
    <amr id="GUM_voyage_tulsa-70" order="70" />
    <amr id="GUM_voyage_tulsa-71" order="71" />
    <amr id="GUM_voyage_tulsa-72" order="72" />
    <amr id="GUM_voyage_tulsa-73" order="73" />
    <amr id="GUM_voyage_tulsa-74" order="74" />
    <amr id="GUM_voyage_tulsa-75" order="75" />
    <amr id="GUM_voyage_tulsa-76" order="76" />
    <amr id="GUM_voyage_tulsa-77" order="77" />
    <amr id="GUM_voyage_tulsa-78" order="78" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_voyage_tulsa-1" variable="c" concept="city" />
        <mention id="GUM_voyage_tulsa-2" variable="c" concept="city" />
        <mention id="GUM_voyage_tulsa-3" variable="i" concept="it" />
        <implicitrole id="GUM_voyage_tulsa-3" parentvariable="l" parentconcept="local-02" argument="ARG2" />
        <mention id="GUM_voyage_tulsa-4" variable="c" concept="city" />
        <mention id="GUM_voyage_tulsa-5" variable="c2" concept="city" />
        <mention id="GUM_voyage_tulsa-7" variable="c" concept="city" />
        <mention id="GUM_voyage_tulsa-8" variable="c" concept="city" />
        <implicitrole id="GUM_voyage_tulsa-11" parentvariable="s" parentconcept="snow-01" argument="ARG2" />
        <mention id="GUM_voyage_tulsa-12" variable="c" concept="city" />
        <mention id="GUM_voyage_tulsa-13" variable="c3" concept="city" />
        <mention id="GUM_voyage_tulsa-14" variable="c2" concept="city" />
        <mention id="GUM_voyage_tulsa-15" variable="c" concept="city" />
        <implicitrole id="GUM_voyage_tulsa-16" parentvariable="g" parentconcept="get-05" argument="ARG2" />
        <mention id="GUM_voyage_tulsa-18" variable="c" concept="city" />
        <mention id="GUM_voyage_tulsa-25" variable="c" concept="city" />
        <implicitrole id="GUM_voyage_tulsa-36" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <implicitrole id="GUM_voyage_tulsa-38" parentvariable="s" parentconcept="street-address-91" argument="ARG4" />
        <mention id="GUM_voyage_tulsa-40" variable="c" concept="city" />
        <mention id="GUM_voyage_tulsa-45" variable="c" concept="city" />
        <mention id="GUM_voyage_tulsa-47" variable="c2" concept="city" />
        <mention id="GUM_voyage_tulsa-51" variable="c" concept="city" />
        <mention id="GUM_voyage_tulsa-56" variable="c2" concept="city" />
        <mention id="GUM_voyage_tulsa-59" variable="c2" concept="city" />
        <mention id="GUM_voyage_tulsa-60" variable="c" concept="city" />
        <mention id="GUM_voyage_tulsa-62" variable="a2" concept="airport" />
        <mention id="GUM_voyage_tulsa-63" variable="c" concept="city" />
        <implicitrole id="GUM_voyage_tulsa-64" parentvariable="s2" parentconcept="street-address-91" argument="ARG4" />
        <mention id="GUM_voyage_tulsa-66" variable="c3" concept="city" />
        <mention id="GUM_voyage_tulsa-69" variable="c" concept="city" />
        <mention id="GUM_voyage_tulsa-70" variable="c" concept="city" />
        <mention id="GUM_voyage_tulsa-74" variable="c" concept="city" />
        <mention id="GUM_voyage_tulsa-78" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_voyage_tulsa-2" variable="s" concept="state" />
        <mention id="GUM_voyage_tulsa-7" variable="s" concept="state" />
        <mention id="GUM_voyage_tulsa-8" variable="s2" concept="state" />
        <mention id="GUM_voyage_tulsa-28" variable="s4" concept="state" />
        <mention id="GUM_voyage_tulsa-30" variable="s2" concept="state" />
        <mention id="GUM_voyage_tulsa-33" variable="s2" concept="state" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_voyage_tulsa-3" variable="w" concept="world" />
        <mention id="GUM_voyage_tulsa-30" variable="w" concept="world" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_voyage_tulsa-3" variable="p" concept="person" />
        <mention id="GUM_voyage_tulsa-14" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_voyage_tulsa-4" variable="a3" concept="area" />
        <mention id="GUM_voyage_tulsa-45" variable="a3" concept="area" />
        <mention id="GUM_voyage_tulsa-62" variable="a" concept="area" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_voyage_tulsa-4" variable="d" concept="date-entity" />
        <mention id="GUM_voyage_tulsa-5" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_voyage_tulsa-5" variable="c3" concept="city" />
        <mention id="GUM_voyage_tulsa-28" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_voyage_tulsa-7" variable="m" concept="mountain" />
        <mention id="GUM_voyage_tulsa-9" variable="p3" concept="plain" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_voyage_tulsa-7" variable="t" concept="terrain" />
        <mention id="GUM_voyage_tulsa-74" variable="l" concept="land" />
        <mention id="GUM_voyage_tulsa-75" variable="l" concept="land" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_voyage_tulsa-7" variable="a" concept="and" />
        <implicitrole id="GUM_voyage_tulsa-8" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_voyage_tulsa-9" variable="g" concept="get-03" />
        <implicitrole id="GUM_voyage_tulsa-9" parentvariable="l" parentconcept="last-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_voyage_tulsa-9" variable="d2" concept="date-entity" />
        <mention id="GUM_voyage_tulsa-10" variable="w" concept="winter" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_voyage_tulsa-15" variable="n2" concept="nation" />
        <mention id="GUM_voyage_tulsa-19" variable="c2" concept="country" />
        <mention id="GUM_voyage_tulsa-47" variable="c4" concept="country" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_voyage_tulsa-15" variable="a2" concept="area" />
        <mention id="GUM_voyage_tulsa-23" variable="d" concept="downtown" />
        <mention id="GUM_voyage_tulsa-38" variable="d" concept="downtown" />
        <mention id="GUM_voyage_tulsa-43" variable="d" concept="downtown" />
        <mention id="GUM_voyage_tulsa-51" variable="d" concept="downtown" />
        <mention id="GUM_voyage_tulsa-58" variable="d" concept="downtown" />
        <mention id="GUM_voyage_tulsa-60" variable="d" concept="down" />
        <mention id="GUM_voyage_tulsa-64" variable="d" concept="downtown" />
        <mention id="GUM_voyage_tulsa-70" variable="d" concept="downtown" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_voyage_tulsa-18" variable="a" concept="airport" />
        <mention id="GUM_voyage_tulsa-19" variable="i" concept="it" />
        <mention id="GUM_voyage_tulsa-20" variable="i" concept="it" />
        <mention id="GUM_voyage_tulsa-22" variable="a" concept="airport" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_voyage_tulsa-23" variable="s2" concept="station" />
        <mention id="GUM_voyage_tulsa-23" variable="r3" concept="road" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_voyage_tulsa-28" variable="s3" concept="state" />
        <mention id="GUM_voyage_tulsa-28" variable="s6" concept="state" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_voyage_tulsa-28" variable="r" concept="road" />
        <mention id="GUM_voyage_tulsa-33" variable="r" concept="road" />
        <mention id="GUM_voyage_tulsa-45" variable="r5" concept="road" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_voyage_tulsa-28" variable="r2" concept="road" />
        <mention id="GUM_voyage_tulsa-45" variable="r3" concept="road" />
        <mention id="GUM_voyage_tulsa-45" variable="r4" concept="road" />
        <mention id="GUM_voyage_tulsa-45" variable="a5" concept="also" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_voyage_tulsa-29" variable="w" concept="west" />
        <mention id="GUM_voyage_tulsa-30" variable="r2" concept="roadway" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_voyage_tulsa-29" variable="n2" concept="northeast" />
        <mention id="GUM_voyage_tulsa-36" variable="c2" concept="country-region" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_voyage_tulsa-31" variable="s2" concept="state" />
        <mention id="GUM_voyage_tulsa-32" variable="s3" concept="state" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_voyage_tulsa-34" variable="s2" concept="southwest" />
        <mention id="GUM_voyage_tulsa-36" variable="s3" concept="southwest" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_voyage_tulsa-40" variable="s" concept="street" />
        <mention id="GUM_voyage_tulsa-46" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_voyage_tulsa-40" variable="l" concept="layout" />
        <mention id="GUM_voyage_tulsa-43" variable="g" concept="grid" />
        <implicitrole id="GUM_voyage_tulsa-43" parentvariable="e" parentconcept="except-01" argument="ARG2" />
        <mention id="GUM_voyage_tulsa-46" variable="s2" concept="system" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_voyage_tulsa-41" variable="a" concept="and" />
        <mention id="GUM_voyage_tulsa-42" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_voyage_tulsa-45" variable="r6" concept="road" />
        <mention id="GUM_voyage_tulsa-45" variable="r7" concept="road" />
        <mention id="GUM_voyage_tulsa-45" variable="r8" concept="road" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_voyage_tulsa-50" variable="r" concept="road" />
        <mention id="GUM_voyage_tulsa-53" variable="r2" concept="road" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_voyage_tulsa-53" variable="r3" concept="river" />
        <mention id="GUM_voyage_tulsa-70" variable="r" concept="river" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_voyage_tulsa-59" variable="p2" concept="plat" />
        <mention id="GUM_voyage_tulsa-60" variable="e" concept="extent" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_voyage_tulsa-59" variable="e" concept="expand-01" />
        <implicitrole id="GUM_voyage_tulsa-60" parentvariable="i" parentconcept="infer-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_voyage_tulsa-61" variable="b" concept="bus" />
        <mention id="GUM_voyage_tulsa-62" variable="b" concept="bus" />
        <mention id="GUM_voyage_tulsa-65" variable="t" concept="they" />
        <mention id="GUM_voyage_tulsa-66" variable="b" concept="bus" />
        <mention id="GUM_voyage_tulsa-67" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_voyage_tulsa-62" variable="c" concept="company" />
        <implicitrole id="GUM_voyage_tulsa-63" parentvariable="s" parentconcept="serve-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_voyage_tulsa-63" variable="c2" concept="city" />
        <mention id="GUM_voyage_tulsa-71" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_voyage_tulsa-63" variable="c5" concept="city" />
        <mention id="GUM_voyage_tulsa-65" variable="c" concept="city" />
        <mention id="GUM_voyage_tulsa-73" variable="c4" concept="city" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_voyage_tulsa-68" variable="b" concept="bicycle" />
        <mention id="GUM_voyage_tulsa-69" variable="b" concept="bike-01" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_voyage_tulsa-70" variable="t" concept="trail" />
        <mention id="GUM_voyage_tulsa-73" variable="t2" concept="trail" />
        <mention id="GUM_voyage_tulsa-76" variable="t" concept="trail" />
        <mention id="GUM_voyage_tulsa-77" variable="t" concept="trail" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_voyage_tulsa-73" variable="t" concept="trail" />
        <mention id="GUM_voyage_tulsa-75" variable="r" concept="road" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_voyage_tulsa-74" variable="p2" concept="person" />
        <mention id="GUM_voyage_tulsa-76" variable="p2" concept="person" />
        <mention id="GUM_voyage_tulsa-77" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_voyage_tulsa-77" variable="d" concept="depot" />
        <implicitrole id="GUM_voyage_tulsa-77" parentvariable="b2" parentconcept="borrow-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
