<document>
  <sentences docid="GUM_voyage_chatham">
    <amr id="GUM_voyage_chatham-1" order="1" />
    <amr id="GUM_voyage_chatham-2" order="2" />
    <amr id="GUM_voyage_chatham-3" order="3" />
    <amr id="GUM_voyage_chatham-4" order="4" />
    <amr id="GUM_voyage_chatham-5" order="5" />
    <amr id="GUM_voyage_chatham-6" order="6" />
    <amr id="GUM_voyage_chatham-7" order="7" />
    <amr id="GUM_voyage_chatham-8" order="8" />
    <amr id="GUM_voyage_chatham-9" order="9" />
    <amr id="GUM_voyage_chatham-10" order="10" />
    <amr id="GUM_voyage_chatham-11" order="11" />
    <amr id="GUM_voyage_chatham-12" order="12" />
    <amr id="GUM_voyage_chatham-13" order="13" />
    <amr id="GUM_voyage_chatham-14" order="14" />
    <amr id="GUM_voyage_chatham-15" order="15" />
    <amr id="GUM_voyage_chatham-16" order="16" />
    <amr id="GUM_voyage_chatham-17" order="17" />
    <amr id="GUM_voyage_chatham-18" order="18" />
    <amr id="GUM_voyage_chatham-19" order="19" />
    <amr id="GUM_voyage_chatham-20" order="20" />
    <amr id="GUM_voyage_chatham-21" order="21" />
    <amr id="GUM_voyage_chatham-22" order="22" />
    <amr id="GUM_voyage_chatham-23" order="23" />
    <amr id="GUM_voyage_chatham-24" order="24" />
    <amr id="GUM_voyage_chatham-25" order="25" />
    <amr id="GUM_voyage_chatham-26" order="26" />
    <amr id="GUM_voyage_chatham-27" order="27" />
    <amr id="GUM_voyage_chatham-28" order="28" />
    <amr id="GUM_voyage_chatham-29" order="29" />
    <amr id="GUM_voyage_chatham-30" order="30" />
    <amr id="GUM_voyage_chatham-31" order="31" />
    <amr id="GUM_voyage_chatham-32" order="32" />
    <amr id="GUM_voyage_chatham-33" order="33" />
    <amr id="GUM_voyage_chatham-34" order="34" />
    <amr id="GUM_voyage_chatham-35" order="35" />
    <amr id="GUM_voyage_chatham-36" order="36" />
    <amr id="GUM_voyage_chatham-37" order="37" />
    <amr id="GUM_voyage_chatham-38" order="38" />
    <amr id="GUM_voyage_chatham-39" order="39" />
    <amr id="GUM_voyage_chatham-40" order="40" />
    <amr id="GUM_voyage_chatham-41" order="41" />
    <amr id="GUM_voyage_chatham-42" order="42" />
    <amr id="GUM_voyage_chatham-43" order="43" />
    <amr id="GUM_voyage_chatham-44" order="44" />
    <amr id="GUM_voyage_chatham-45" order="45" />
    <amr id="GUM_voyage_chatham-46" order="46" />
    <amr id="GUM_voyage_chatham-47" order="47" />
    <amr id="GUM_voyage_chatham-48" order="48" />
    <amr id="GUM_voyage_chatham-49" order="49" />
    <amr id="GUM_voyage_chatham-50" order="50" />
    <amr id="GUM_voyage_chatham-51" order="51" />
    <amr id="GUM_voyage_chatham-52" order="52" />
    <amr id="GUM_voyage_chatham-53" order="53" />
    <amr id="GUM_voyage_chatham-54" order="54" />
    <amr id="GUM_voyage_chatham-55" order="55" />
    <amr id="GUM_voyage_chatham-56" order="56" />
    <amr id="GUM_voyage_chatham-57" order="57" />
    <amr id="GUM_voyage_chatham-58" order="58" />
    <amr id="GUM_voyage_chatham-59" order="59" />
    <amr id="GUM_voyage_chatham-60" order="60" />
    <amr id="GUM_voyage_chatham-61" order="61" />
    <amr id="GUM_voyage_chatham-62" order="62" />
    <amr id="GUM_voyage_chatham-63" order="63" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_voyage_chatham-1" variable="i" concept="island" />
        <mention id="GUM_voyage_chatham-2" variable="i" concept="island" />
        <mention id="GUM_voyage_chatham-3" variable="i" concept="island" />
        <mention id="GUM_voyage_chatham-4" variable="t" concept="they" />
        <mention id="GUM_voyage_chatham-5" variable="i" concept="island" />
        <mention id="GUM_voyage_chatham-6" variable="i" concept="island" />
        <mention id="GUM_voyage_chatham-7" variable="i" concept="island" />
        <mention id="GUM_voyage_chatham-9" variable="i" concept="island" />
        <mention id="GUM_voyage_chatham-10" variable="i" concept="island" />
        <mention id="GUM_voyage_chatham-11" variable="i" concept="island" />
        <implicitrole id="GUM_voyage_chatham-12" parentvariable="a2" parentconcept="arrive-01" argument="ARG4" />
        <implicitrole id="GUM_voyage_chatham-13" parentvariable="g" parentconcept="get-05" argument="ARG2" />
        <mention id="GUM_voyage_chatham-15" variable="i" concept="island" />
        <implicitrole id="GUM_voyage_chatham-15" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <mention id="GUM_voyage_chatham-17" variable="i" concept="island" />
        <implicitrole id="GUM_voyage_chatham-18" parentvariable="h" parentconcept="have-part-91" argument="ARG2" />
        <implicitrole id="GUM_voyage_chatham-18" parentvariable="a2" parentconcept="arrive-01" argument="ARG4" />
        <mention id="GUM_voyage_chatham-19" variable="i" concept="island" />
        <mention id="GUM_voyage_chatham-20" variable="t2" concept="there" />
        <mention id="GUM_voyage_chatham-21" variable="i" concept="island" />
        <mention id="GUM_voyage_chatham-23" variable="t2" concept="there" />
        <mention id="GUM_voyage_chatham-26" variable="i" concept="island" />
        <mention id="GUM_voyage_chatham-27" variable="i" concept="island" />
        <mention id="GUM_voyage_chatham-29" variable="i" concept="island" />
        <mention id="GUM_voyage_chatham-30" variable="i" concept="island" />
        <mention id="GUM_voyage_chatham-31" variable="i" concept="island" />
        <mention id="GUM_voyage_chatham-51" variable="i2" concept="island" />
        <mention id="GUM_voyage_chatham-53" variable="i" concept="island" />
        <mention id="GUM_voyage_chatham-63" variable="c3" concept="city" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_voyage_chatham-2" variable="c2" concept="country" />
        <mention id="GUM_voyage_chatham-3" variable="c" concept="country" />
        <mention id="GUM_voyage_chatham-4" variable="c" concept="country" />
        <mention id="GUM_voyage_chatham-11" variable="c3" concept="country" />
        <mention id="GUM_voyage_chatham-17" variable="c" concept="country" />
        <mention id="GUM_voyage_chatham-18" variable="c2" concept="country" />
        <mention id="GUM_voyage_chatham-30" variable="c" concept="country" />
        <mention id="GUM_voyage_chatham-46" variable="c2" concept="country" />
        <mention id="GUM_voyage_chatham-50" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_voyage_chatham-5" variable="c" concept="city" />
        <mention id="GUM_voyage_chatham-16" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_voyage_chatham-7" variable="c" concept="culture" />
        <mention id="GUM_voyage_chatham-11" variable="c2" concept="culture" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_voyage_chatham-7" variable="e2" concept="ethnic-group" />
        <mention id="GUM_voyage_chatham-11" variable="e" concept="ethnic-group" />
        <mention id="GUM_voyage_chatham-12" variable="e2" concept="ethnic-group" />
        <mention id="GUM_voyage_chatham-40" variable="e" concept="ethnic-group" />
        <mention id="GUM_voyage_chatham-47" variable="e" concept="ethnic-group" />
        <mention id="GUM_voyage_chatham-54" variable="p" concept="person" />
        <mention id="GUM_voyage_chatham-55" variable="e" concept="ethnic-group" />
        <mention id="GUM_voyage_chatham-55" variable="p2" concept="person" />
        <mention id="GUM_voyage_chatham-59" variable="e" concept="ethnic-group" />
        <mention id="GUM_voyage_chatham-60" variable="e" concept="ethnic-group" />
        <mention id="GUM_voyage_chatham-61" variable="e" concept="ethnic-group" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_voyage_chatham-9" variable="i2" concept="island" />
        <mention id="GUM_voyage_chatham-33" variable="i" concept="island" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_voyage_chatham-11" variable="m" concept="mainland" />
        <mention id="GUM_voyage_chatham-12" variable="m" concept="mainland" />
        <mention id="GUM_voyage_chatham-17" variable="m" concept="mainland" />
        <mention id="GUM_voyage_chatham-18" variable="m" concept="mainland" />
        <mention id="GUM_voyage_chatham-22" variable="m" concept="mainland" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_voyage_chatham-11" variable="e2" concept="ethnic-group" />
        <mention id="GUM_voyage_chatham-12" variable="e" concept="ethnic-group" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_voyage_chatham-16" variable="c" concept="company" />
        <implicitrole id="GUM_voyage_chatham-17" parentvariable="f" parentconcept="fly-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_voyage_chatham-19" variable="a" concept="accommodate-01" />
        <mention id="GUM_voyage_chatham-19" variable="a2" concept="accommodate-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_voyage_chatham-21" variable="f" concept="fly-01" />
        <mention id="GUM_voyage_chatham-21" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_voyage_chatham-22" variable="c2" concept="city" />
        <mention id="GUM_voyage_chatham-52" variable="p" concept="person" />
        <mention id="GUM_voyage_chatham-53" variable="p" concept="place" />
        <mention id="GUM_voyage_chatham-54" variable="c" concept="city" />
        <mention id="GUM_voyage_chatham-55" variable="m" concept="marae" />
        <mention id="GUM_voyage_chatham-56" variable="b" concept="building" />
        <mention id="GUM_voyage_chatham-57" variable="l" concept="location" />
        <mention id="GUM_voyage_chatham-57" variable="t" concept="treasure" />
        <implicitrole id="GUM_voyage_chatham-57" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_voyage_chatham-23" variable="a" concept="aeroplane" />
        <mention id="GUM_voyage_chatham-24" variable="a" concept="aeroplane" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_voyage_chatham-26" variable="s4" concept="ship" />
        <mention id="GUM_voyage_chatham-27" variable="b" concept="boat" />
        <mention id="GUM_voyage_chatham-28" variable="s" concept="ship" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_voyage_chatham-29" variable="v" concept="vessel" />
        <implicitrole id="GUM_voyage_chatham-29" parentvariable="s2" parentconcept="shelter-01" argument="ARG1" />
        <implicitrole id="GUM_voyage_chatham-29" parentvariable="n2" parentconcept="need-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_voyage_chatham-31" variable="p" concept="person" />
        <implicitrole id="GUM_voyage_chatham-31" parentvariable="s" parentconcept="sort-out-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_voyage_chatham-33" variable="v" concept="vehicle" />
        <mention id="GUM_voyage_chatham-35" variable="c2" concept="car" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_voyage_chatham-36" variable="c" concept="company" />
        <implicitrole id="GUM_voyage_chatham-36" parentvariable="r" parentconcept="rent-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_voyage_chatham-40" variable="c" concept="carve-01" />
        <mention id="GUM_voyage_chatham-47" variable="t" concept="thing" />
        <mention id="GUM_voyage_chatham-48" variable="t3" concept="thing" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_voyage_chatham-41" variable="p" concept="park" />
        <mention id="GUM_voyage_chatham-42" variable="p" concept="park" />
        <implicitrole id="GUM_voyage_chatham-44" parentvariable="a" parentconcept="access-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_voyage_chatham-42" variable="f" concept="facility" />
        <mention id="GUM_voyage_chatham-43" variable="l" concept="lodge" />
        <mention id="GUM_voyage_chatham-44" variable="l" concept="lodge" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_voyage_chatham-43" variable="p2" concept="person" />
        <implicitrole id="GUM_voyage_chatham-43" parentvariable="w" parentconcept="walk-01" argument="ARG0" />
        <implicitrole id="GUM_voyage_chatham-43" parentvariable="w2" parentconcept="walk-01" argument="ARG0" />
        <mention id="GUM_voyage_chatham-44" variable="g" concept="guest" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_voyage_chatham-45" variable="p" concept="park" />
        <mention id="GUM_voyage_chatham-46" variable="c" concept="city" />
        <implicitrole id="GUM_voyage_chatham-46" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <mention id="GUM_voyage_chatham-47" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_voyage_chatham-47" variable="c3" concept="carve-01" />
        <mention id="GUM_voyage_chatham-48" variable="c3" concept="carve-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_voyage_chatham-47" variable="p" concept="person" />
        <mention id="GUM_voyage_chatham-48" variable="t2" concept="they" />
        <mention id="GUM_voyage_chatham-55" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_voyage_chatham-47" variable="t2" concept="today" />
        <mention id="GUM_voyage_chatham-51" variable="t2" concept="today" />
        <mention id="GUM_voyage_chatham-61" variable="t" concept="today" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_voyage_chatham-49" variable="c" concept="city" />
        <mention id="GUM_voyage_chatham-50" variable="c" concept="city" />
        <mention id="GUM_voyage_chatham-51" variable="c2" concept="city" />
        <implicitrole id="GUM_voyage_chatham-51" parentvariable="b" parentconcept="browse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_voyage_chatham-58" variable="p" concept="person" />
        <mention id="GUM_voyage_chatham-62" variable="s" concept="statue" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_voyage_chatham-59" variable="p2" concept="person" />
        <mention id="GUM_voyage_chatham-60" variable="h" concept="he" />
        <mention id="GUM_voyage_chatham-61" variable="h2" concept="he" />
        <mention id="GUM_voyage_chatham-62" variable="h" concept="he" />
        <mention id="GUM_voyage_chatham-63" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_voyage_chatham-59" variable="p4" concept="pass-away-16" />
        <mention id="GUM_voyage_chatham-62" variable="p" concept="pass-by-17" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_voyage_chatham-61" variable="p" concept="person" />
        <mention id="GUM_voyage_chatham-63" variable="p2" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
