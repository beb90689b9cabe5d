<document>
  <sentences docid="GUM_voyage_fortlee">
    <amr id="GUM_voyage_fortlee-1" order="1" />
    <amr id="GUM_voyage_fortlee-2" order="2" />
    <amr id="GUM_voyage_fortlee-3" order="3" />
    <amr id="GUM_voyage_fortlee-4" order="4" />
    <amr id="GUM_voyage_fortlee-5" order="5" />
    <amr id="GUM_voyage_fortlee-6" order="6" />
    <amr id="GUM_voyage_fortlee-7" order="7" />
    <amr id="GUM_voyage_fortlee-8" order="8" />
    <amr id="GUM_voyage_fortlee-9" order="9" />
    <amr id="GUM_voyage_fortlee-10" order="10" />
    <amr id="GUM_voyage_fortlee-11" order="11" />
    <amr id="GUM_voyage_fortlee-12" order="12" />
    <amr id="GUM_voyage_fortlee-13" order="13" />
    <amr id="GUM_voyage_fortlee-14" order="14" />
    <amr id="GUM_voyage_fortlee-15" order="15" />
    <amr id="GUM_voyage_fortlee-16" order="16" />
    <amr id="GUM_voyage_fortlee-17" order="17" />
    <amr id="GUM_voyage_fortlee-18" order="18" />
    <amr id="GUM_voyage_fortlee-19" order="19" />
    <amr id="GUM_voyage_fortlee-20" order="20" />
    <amr id="GUM_voyage_fortlee-21" order="21" />
    <amr id="GUM_voyage_fortlee-22" order="22" />
    <amr id="GUM_voyage_fortlee-23" order="23" />
    <amr id="GUM_voyage_fortlee-24" order="24" />
    <amr id="GUM_voyage_fortlee-25" order="25" />
    <amr id="GUM_voyage_fortlee-26" order="26" />
    <amr id="GUM_voyage_fortlee-27" order="27" />
    <amr id="GUM_voyage_fortlee-28" order="28" />
    <amr id="GUM_voyage_fortlee-29" order="29" />
    <amr id="GUM_voyage_fortlee-30" order="30" />
    <amr id="GUM_voyage_fortlee-31" order="31" />
    <amr id="GUM_voyage_fortlee-32" order="32" />
    <amr id="GUM_voyage_fortlee-33" order="33" />
    <amr id="GUM_voyage_fortlee-34" order="34" />
    <amr id="GUM_voyage_fortlee-35" order="35" />
    <amr id="GUM_voyage_fortlee-36" order="36" />
    <amr id="GUM_voyage_fortlee-37" order="37" />
    <amr id="GUM_voyage_fortlee-38" order="38" />
    <amr id="GUM_voyage_fortlee-39" order="39" />
    <amr id="GUM_voyage_fortlee-40" order="40" />
    <amr id="GUM_voyage_fortlee-41" order="41" />
    <amr id="GUM_voyage_fortlee-42" order="42" />
    <amr id="GUM_voyage_fortlee-43" order="43" />
    <amr id="GUM_voyage_fortlee-44" order="44" />
    <amr id="GUM_voyage_fortlee-45" order="45" />
    <amr id="GUM_voyage_fortlee-46" order="46" />
    <amr id="GUM_voyage_fortlee-47" order="47" />
    <amr id="GUM_voyage_fortlee-48" order="48" />
    <amr id="GUM_voyage_fortlee-49" order="49" />
    <amr id="GUM_voyage_fortlee-50" order="50" />
    <amr id="GUM_voyage_fortlee-51" order="51" />
    <amr id="GUM_voyage_fortlee-52" order="52" />
    <amr id="GUM_voyage_fortlee-53" order="53" />
    <amr id="GUM_voyage_fortlee-54" order="54" />
    <amr id="GUM_voyage_fortlee-55" order="55" />
    <amr id="GUM_voyage_fortlee-56" order="56" />
    <amr id="GUM_voyage_fortlee-57" order="57" />
    <amr id="GUM_voyage_fortlee-58" order="58" />
    <amr id="GUM_voyage_fortlee-59" order="59" />
    <amr id="GUM_voyage_fortlee-60" order="60" />
    <amr id="GUM_voyage_fortlee-61" order="61" />
    <amr id="GUM_voyage_fortlee-62" order="62" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_voyage_fortlee-1" variable="c" concept="city" />
        <mention id="GUM_voyage_fortlee-2" variable="c2" concept="city" />
        <implicitrole id="GUM_voyage_fortlee-4" parentvariable="u" parentconcept="understand-01" argument="ARG1" />
        <mention id="GUM_voyage_fortlee-5" variable="c" concept="city" />
        <mention id="GUM_voyage_fortlee-6" variable="t" concept="town" />
        <mention id="GUM_voyage_fortlee-6" variable="c3" concept="city" />
        <implicitrole id="GUM_voyage_fortlee-6" parentvariable="t3" parentconcept="transplant-01" argument="ARG2" />
        <implicitrole id="GUM_voyage_fortlee-7" parentvariable="p" parentconcept="present-02" argument="ARG2" />
        <mention id="GUM_voyage_fortlee-8" variable="c2" concept="city" />
        <mention id="GUM_voyage_fortlee-9" variable="c2" concept="city" />
        <mention id="GUM_voyage_fortlee-11" variable="c" concept="city" />
        <mention id="GUM_voyage_fortlee-12" variable="c3" concept="city" />
        <mention id="GUM_voyage_fortlee-12" variable="t2" concept="town" />
        <implicitrole id="GUM_voyage_fortlee-13" parentvariable="g" parentconcept="get-05" argument="ARG2" />
        <mention id="GUM_voyage_fortlee-14" variable="c" concept="city" />
        <mention id="GUM_voyage_fortlee-15" variable="c" concept="city" />
        <implicitrole id="GUM_voyage_fortlee-17" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="GUM_voyage_fortlee-18" variable="c" concept="city" />
        <mention id="GUM_voyage_fortlee-20" variable="c" concept="city" />
        <mention id="GUM_voyage_fortlee-22" variable="c" concept="city" />
        <mention id="GUM_voyage_fortlee-24" variable="c" concept="city" />
        <mention id="GUM_voyage_fortlee-26" variable="c2" concept="city" />
        <mention id="GUM_voyage_fortlee-28" variable="t2" concept="town" />
        <mention id="GUM_voyage_fortlee-30" variable="f" concept="fort" />
        <implicitrole id="GUM_voyage_fortlee-31" parentvariable="l2" parentconcept="local-02" argument="ARG2" />
        <implicitrole id="GUM_voyage_fortlee-32" parentvariable="l" parentconcept="local-02" argument="ARG2" />
        <mention id="GUM_voyage_fortlee-38" variable="c" concept="city" />
        <mention id="GUM_voyage_fortlee-38" variable="p3" concept="park" />
        <mention id="GUM_voyage_fortlee-39" variable="c" concept="city" />
        <mention id="GUM_voyage_fortlee-40" variable="t2" concept="town" />
        <mention id="GUM_voyage_fortlee-45" variable="c" concept="city" />
        <mention id="GUM_voyage_fortlee-46" variable="c" concept="city" />
        <mention id="GUM_voyage_fortlee-47" variable="c" concept="city" />
        <mention id="GUM_voyage_fortlee-47" variable="b" concept="borough" />
        <mention id="GUM_voyage_fortlee-56" variable="c" concept="city" />
        <mention id="GUM_voyage_fortlee-60" variable="c2" concept="city" />
        <mention id="GUM_voyage_fortlee-61" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_voyage_fortlee-3" variable="b" concept="bridge" />
        <mention id="GUM_voyage_fortlee-12" variable="b2" concept="bridge" />
        <mention id="GUM_voyage_fortlee-17" variable="b" concept="bridge" />
        <mention id="GUM_voyage_fortlee-18" variable="b" concept="bridge" />
        <mention id="GUM_voyage_fortlee-42" variable="b" concept="bridge" />
        <mention id="GUM_voyage_fortlee-43" variable="b" concept="bridge" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_voyage_fortlee-3" variable="c" concept="city-district" />
        <mention id="GUM_voyage_fortlee-12" variable="c4" concept="city-district" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_voyage_fortlee-3" variable="p" concept="park" />
        <mention id="GUM_voyage_fortlee-37" variable="p" concept="park" />
        <mention id="GUM_voyage_fortlee-41" variable="p2" concept="park" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_voyage_fortlee-5" variable="s" concept="state" />
        <mention id="GUM_voyage_fortlee-18" variable="s2" concept="state" />
        <mention id="GUM_voyage_fortlee-38" variable="s2" concept="state" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_voyage_fortlee-6" variable="c4" concept="city" />
        <mention id="GUM_voyage_fortlee-10" variable="c" concept="city" />
        <mention id="GUM_voyage_fortlee-17" variable="c2" concept="city" />
        <mention id="GUM_voyage_fortlee-22" variable="c2" concept="city" />
        <mention id="GUM_voyage_fortlee-30" variable="c4" concept="city" />
        <mention id="GUM_voyage_fortlee-42" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_voyage_fortlee-6" variable="c2" concept="community" />
        <mention id="GUM_voyage_fortlee-7" variable="d" concept="diversity" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_voyage_fortlee-6" variable="c5" concept="country" />
        <mention id="GUM_voyage_fortlee-7" variable="c2" concept="country" />
        <mention id="GUM_voyage_fortlee-61" variable="c3" concept="country" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_voyage_fortlee-9" variable="r" concept="river" />
        <mention id="GUM_voyage_fortlee-9" variable="r2" concept="river" />
        <mention id="GUM_voyage_fortlee-10" variable="r" concept="river" />
        <mention id="GUM_voyage_fortlee-42" variable="r2" concept="river" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_voyage_fortlee-10" variable="s2" concept="skyline" />
        <mention id="GUM_voyage_fortlee-42" variable="s" concept="skyline" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_voyage_fortlee-15" variable="c2" concept="city" />
        <mention id="GUM_voyage_fortlee-22" variable="s" concept="station" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_voyage_fortlee-21" variable="f" concept="ferry" />
        <mention id="GUM_voyage_fortlee-22" variable="f" concept="ferry" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_voyage_fortlee-26" variable="o" concept="old" />
        <mention id="GUM_voyage_fortlee-26" variable="w" concept="worship-place" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_voyage_fortlee-26" variable="n" concept="new-01" />
        <mention id="GUM_voyage_fortlee-26" variable="h" concept="highrise" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_voyage_fortlee-27" variable="r" concept="road" />
        <mention id="GUM_voyage_fortlee-56" variable="r" concept="road" />
        <mention id="GUM_voyage_fortlee-58" variable="r" concept="road" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_voyage_fortlee-27" variable="l" concept="lot" />
        <implicitrole id="GUM_voyage_fortlee-27" parentvariable="p2" parentconcept="park-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_voyage_fortlee-27" variable="c3" concept="car" />
        <implicitrole id="GUM_voyage_fortlee-27" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_voyage_fortlee-37" variable="w" concept="war" />
        <mention id="GUM_voyage_fortlee-39" variable="w" concept="war" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_voyage_fortlee-38" variable="s" concept="story" />
        <implicitrole id="GUM_voyage_fortlee-38" parentvariable="k" parentconcept="know-02" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_voyage_fortlee-39" variable="f" concept="facility" />
        <implicitrole id="GUM_voyage_fortlee-40" parentvariable="d" parentconcept="display-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_voyage_fortlee-47" variable="c2" concept="center" />
        <mention id="GUM_voyage_fortlee-48" variable="c" concept="center" />
        <mention id="GUM_voyage_fortlee-49" variable="t2" concept="they" />
        <mention id="GUM_voyage_fortlee-50" variable="p" concept="phone-number-entity" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_voyage_fortlee-52" variable="c" concept="company" />
        <mention id="GUM_voyage_fortlee-54" variable="c" concept="company" />
        <mention id="GUM_voyage_fortlee-55" variable="s" concept="store" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_voyage_fortlee-61" variable="a2" concept="and" />
        <mention id="GUM_voyage_fortlee-62" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
