<document>
  <sentences docid="GUM_voyage_sydfynske">
    <amr id="GUM_voyage_sydfynske-1" order="1" />
    <amr id="GUM_voyage_sydfynske-2" order="2" />
    <amr id="GUM_voyage_sydfynske-3" order="3" />
    <amr id="GUM_voyage_sydfynske-4" order="4" />
    <amr id="GUM_voyage_sydfynske-5" order="5" />
    <amr id="GUM_voyage_sydfynske-6" order="6" />
    <amr id="GUM_voyage_sydfynske-7" order="7" />
    <amr id="GUM_voyage_sydfynske-8" order="8" />
    <amr id="GUM_voyage_sydfynske-9" order="9" />
    <amr id="GUM_voyage_sydfynske-10" order="10" />
    <amr id="GUM_voyage_sydfynske-11" order="11" />
    <amr id="GUM_voyage_sydfynske-12" order="12" />
    <amr id="GUM_voyage_sydfynske-13" order="13" />
    <amr id="GUM_voyage_sydfynske-14" order="14" />
    <amr id="GUM_voyage_sydfynske-15" order="15" />
    <amr id="GUM_voyage_sydfynske-16" order="16" />
    <amr id="GUM_voyage_sydfynske-17" order="17" />
    <amr id="GUM_voyage_sydfynske-18" order="18" />
    <amr id="GUM_voyage_sydfynske-19" order="19" />
    <amr id="GUM_voyage_sydfynske-20" order="20" />
    <amr id="GUM_voyage_sydfynske-21" order="21" />
    <amr id="GUM_voyage_sydfynske-22" order="22" />
    <amr id="GUM_voyage_sydfynske-23" order="23" />
    <amr id="GUM_voyage_sydfynske-24" order="24" />
    <amr id="GUM_voyage_sydfynske-25" order="25" />
    <amr id="GUM_voyage_sydfynske-26" order="26" />
    <amr id="GUM_voyage_sydfynske-27" order="27" />
    <amr id="GUM_voyage_sydfynske-28" order="28" />
    <amr id="GUM_voyage_sydfynske-29" order="29" />
    <amr id="GUM_voyage_sydfynske-30" order="30" />
    <amr id="GUM_voyage_sydfynske-31" order="31" />
    <amr id="GUM_voyage_sydfynske-32" order="32" />
    <amr id="GUM_voyage_sydfynske-33" order="33" />
    <amr id="GUM_voyage_sydfynske-34" order="34" />
    <amr id="GUM_voyage_sydfynske-35" order="35" />
    <amr id="GUM_voyage_sydfynske-36" order="36" />
    <amr id="GUM_voyage_sydfynske-37" order="37" />
    <amr id="GUM_voyage_sydfynske-38" order="38" />
    <amr id="GUM_voyage_sydfynske-39" order="39" />
    <amr id="GUM_voyage_sydfynske-40" order="40" />
    <amr id="GUM_voyage_sydfynske-41" order="41" />
    <amr id="GUM_voyage_sydfynske-42" order="42" />
    <amr id="GUM_voyage_sydfynske-43" order="43" />
    <amr id="GUM_voyage_sydfynske-44" order="44" />
    <amr id="GUM_voyage_sydfynske-45" order="45" />
    <amr id="GUM_voyage_sydfynske-46" order="46" />
    <amr id="GUM_voyage_sydfynske-47" order="47" />
    <amr id="GUM_voyage_sydfynske-48" order="48" />
    <amr id="GUM_voyage_sydfynske-49" order="49" />
    <amr id="GUM_voyage_sydfynske-50" order="50" />
    <amr id="GUM_voyage_sydfynske-51" order="51" />
    <amr id="GUM_voyage_sydfynske-52" order="52" />
    <amr id="GUM_voyage_sydfynske-53" order="53" />
    <amr id="GUM_voyage_sydfynske-54" order="54" />
    <amr id="GUM_voyage_sydfynske-55" order="55" />
    <amr id="GUM_voyage_sydfynske-56" order="56" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_voyage_sydfynske-1" variable="p" concept="person" />
        <mention id="GUM_voyage_sydfynske-2" variable="i" concept="island" />
        <mention id="GUM_voyage_sydfynske-2" variable="w" concept="world-region" />
        <mention id="GUM_voyage_sydfynske-2" variable="a" concept="and" />
        <implicitrole id="GUM_voyage_sydfynske-2" parentvariable="i4" parentconcept="inhabit-01" argument="ARG1" />
        <mention id="GUM_voyage_sydfynske-3" variable="i2" concept="it" />
        <mention id="GUM_voyage_sydfynske-5" variable="i" concept="island" />
        <mention id="GUM_voyage_sydfynske-5" variable="a6" concept="and" />
        <mention id="GUM_voyage_sydfynske-10" variable="a3" concept="and" />
        <implicitrole id="GUM_voyage_sydfynske-15" parentvariable="g" parentconcept="get-05" argument="ARG2" />
        <implicitrole id="GUM_voyage_sydfynske-17" parentvariable="e2" parentconcept="enter-01" argument="ARG1" />
        <implicitrole id="GUM_voyage_sydfynske-24" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <mention id="GUM_voyage_sydfynske-32" variable="a2" concept="archipelago" />
        <mention id="GUM_voyage_sydfynske-45" variable="a2" concept="archipelago" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_voyage_sydfynske-2" variable="i5" concept="island" />
        <mention id="GUM_voyage_sydfynske-2" variable="i6" concept="island" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_voyage_sydfynske-2" variable="c2" concept="country" />
        <mention id="GUM_voyage_sydfynske-3" variable="c" concept="country" />
        <mention id="GUM_voyage_sydfynske-6" variable="c2" concept="country" />
        <mention id="GUM_voyage_sydfynske-6" variable="c5" concept="country" />
        <mention id="GUM_voyage_sydfynske-9" variable="c" concept="country" />
        <mention id="GUM_voyage_sydfynske-12" variable="c2" concept="country" />
        <mention id="GUM_voyage_sydfynske-14" variable="c2" concept="country" />
        <mention id="GUM_voyage_sydfynske-52" variable="c" concept="country" />
        <mention id="GUM_voyage_sydfynske-54" variable="c3" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_voyage_sydfynske-5" variable="a2" concept="area" />
        <mention id="GUM_voyage_sydfynske-6" variable="a2" concept="area" />
        <mention id="GUM_voyage_sydfynske-7" variable="a" concept="area" />
        <implicitrole id="GUM_voyage_sydfynske-7" parentvariable="l" parentconcept="local-02" argument="ARG2" />
        <mention id="GUM_voyage_sydfynske-9" variable="a2" concept="area" />
        <mention id="GUM_voyage_sydfynske-26" variable="a" concept="area" />
        <mention id="GUM_voyage_sydfynske-32" variable="a" concept="area" />
        <implicitrole id="GUM_voyage_sydfynske-36" parentvariable="t" parentconcept="tour-01" argument="ARG1" />
        <mention id="GUM_voyage_sydfynske-38" variable="r" concept="region" />
        <mention id="GUM_voyage_sydfynske-45" variable="a3" concept="area" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_voyage_sydfynske-5" variable="h" concept="hilltop" />
        <implicitrole id="GUM_voyage_sydfynske-5" parentvariable="f2" parentconcept="form-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_voyage_sydfynske-5" variable="s4" concept="sea" />
        <mention id="GUM_voyage_sydfynske-16" variable="s2" concept="sea" />
        <mention id="GUM_voyage_sydfynske-53" variable="s" concept="sea" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_voyage_sydfynske-6" variable="h" concept="have-03" />
        <implicitrole id="GUM_voyage_sydfynske-6" parentvariable="c4" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_voyage_sydfynske-10" variable="w2" concept="water" />
        <mention id="GUM_voyage_sydfynske-12" variable="w" concept="water" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_voyage_sydfynske-10" variable="m2" concept="migrate-01" />
        <mention id="GUM_voyage_sydfynske-11" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_voyage_sydfynske-13" variable="i" concept="island" />
        <mention id="GUM_voyage_sydfynske-16" variable="i4" concept="island" />
        <implicitrole id="GUM_voyage_sydfynske-16" parentvariable="t" parentconcept="transport-01" argument="ARG3" />
        <mention id="GUM_voyage_sydfynske-22" variable="i" concept="island" />
        <mention id="GUM_voyage_sydfynske-22" variable="i2" concept="island" />
        <implicitrole id="GUM_voyage_sydfynske-22" parentvariable="h3" parentconcept="have-degree-91" argument="ARG1" />
        <mention id="GUM_voyage_sydfynske-23" variable="i2" concept="island" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_voyage_sydfynske-14" variable="a" concept="animal" />
        <mention id="GUM_voyage_sydfynske-14" variable="i" concept="island" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_voyage_sydfynske-16" variable="c3" concept="city" />
        <mention id="GUM_voyage_sydfynske-36" variable="i" concept="island" />
        <mention id="GUM_voyage_sydfynske-42" variable="i" concept="island" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_voyage_sydfynske-16" variable="i" concept="island" />
        <mention id="GUM_voyage_sydfynske-18" variable="c" concept="city" />
        <mention id="GUM_voyage_sydfynske-20" variable="i" concept="island" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_voyage_sydfynske-17" variable="c" concept="city" />
        <mention id="GUM_voyage_sydfynske-22" variable="c4" concept="city" />
        <mention id="GUM_voyage_sydfynske-35" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_voyage_sydfynske-17" variable="c2" concept="city" />
        <mention id="GUM_voyage_sydfynske-22" variable="c5" concept="city" />
        <mention id="GUM_voyage_sydfynske-35" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_voyage_sydfynske-22" variable="w2" concept="walk-01" />
        <mention id="GUM_voyage_sydfynske-22" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_voyage_sydfynske-25" variable="k" concept="kayak" />
        <mention id="GUM_voyage_sydfynske-30" variable="k" concept="kayak" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_voyage_sydfynske-26" variable="r" concept="route" />
        <implicitrole id="GUM_voyage_sydfynske-26" parentvariable="i" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_voyage_sydfynske-28" variable="d" concept="dinghy" />
        <mention id="GUM_voyage_sydfynske-30" variable="d" concept="dinghy" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_voyage_sydfynske-28" variable="f" concept="facility" />
        <implicitrole id="GUM_voyage_sydfynske-28" parentvariable="r" parentconcept="rent-01" argument="ARG2" />
        <mention id="GUM_voyage_sydfynske-29" variable="p" concept="phone-number-entity" />
        <implicitrole id="GUM_voyage_sydfynske-30" parentvariable="i" parentconcept="instruct-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_voyage_sydfynske-28" variable="i2" concept="island" />
        <mention id="GUM_voyage_sydfynske-29" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_voyage_sydfynske-32" variable="t2" concept="trail" />
        <mention id="GUM_voyage_sydfynske-33" variable="t" concept="trail" />
        <mention id="GUM_voyage_sydfynske-34" variable="t3" concept="trail" />
        <mention id="GUM_voyage_sydfynske-34" variable="r" concept="route" />
        <mention id="GUM_voyage_sydfynske-37" variable="t2" concept="trail" />
        <implicitrole id="GUM_voyage_sydfynske-37" parentvariable="t3" parentconcept="trek-01" argument="ARG1" />
        <mention id="GUM_voyage_sydfynske-39" variable="r" concept="route" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_voyage_sydfynske-35" variable="o" concept="office" />
        <implicitrole id="GUM_voyage_sydfynske-35" parentvariable="f" parentconcept="forward-01" argument="ARG0" />
        <mention id="GUM_voyage_sydfynske-39" variable="o2" concept="office" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_voyage_sydfynske-36" variable="c2" concept="company" />
        <mention id="GUM_voyage_sydfynske-42" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_voyage_sydfynske-36" variable="c3" concept="company" />
        <mention id="GUM_voyage_sydfynske-40" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_voyage_sydfynske-36" variable="c4" concept="city" />
        <mention id="GUM_voyage_sydfynske-40" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_voyage_sydfynske-39" variable="p" concept="pamphlet" />
        <implicitrole id="GUM_voyage_sydfynske-39" parentvariable="s2" parentconcept="stock-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_voyage_sydfynske-39" variable="l" concept="lot" />
        <implicitrole id="GUM_voyage_sydfynske-39" parentvariable="s2" parentconcept="stock-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_voyage_sydfynske-39" variable="y2" concept="year" />
        <mention id="GUM_voyage_sydfynske-46" variable="y" concept="year" />
        <mention id="GUM_voyage_sydfynske-47" variable="y" concept="year" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_voyage_sydfynske-45" variable="i3" concept="island" />
        <implicitrole id="GUM_voyage_sydfynske-45" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_voyage_sydfynske-46" variable="i" concept="island" />
        <implicitrole id="GUM_voyage_sydfynske-47" parentvariable="s" parentconcept="stay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_voyage_sydfynske-47" variable="a" concept="authority" />
        <implicitrole id="GUM_voyage_sydfynske-47" parentvariable="p" parentconcept="permit-01" argument="ARG0" />
        <implicitrole id="GUM_voyage_sydfynske-48" parentvariable="p" parentconcept="permit-01" argument="ARG0" />
        <implicitrole id="GUM_voyage_sydfynske-48" parentvariable="a" parentconcept="allow-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_voyage_sydfynske-49" variable="c" concept="city" />
        <implicitrole id="GUM_voyage_sydfynske-50" parentvariable="d" parentconcept="depart-01" argument="ARG2" />
        <mention id="GUM_voyage_sydfynske-52" variable="i4" concept="island" />
        <mention id="GUM_voyage_sydfynske-52" variable="i2" concept="island" />
        <mention id="GUM_voyage_sydfynske-53" variable="i" concept="it" />
        <mention id="GUM_voyage_sydfynske-55" variable="i" concept="island" />
        <mention id="GUM_voyage_sydfynske-56" variable="i" concept="island" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_voyage_sydfynske-50" variable="c3" concept="city" />
        <implicitrole id="GUM_voyage_sydfynske-50" parentvariable="d" parentconcept="depart-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_voyage_sydfynske-52" variable="p2" concept="person" />
        <mention id="GUM_voyage_sydfynske-54" variable="p" concept="population" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_voyage_sydfynske-54" variable="h3" concept="house" />
        <implicitrole id="GUM_voyage_sydfynske-54" parentvariable="e" parentconcept="empty-02" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
