<document>
  <sentences docid="GUM_voyage_socotra">
    <amr id="GUM_voyage_socotra-1" order="1" />
    <amr id="GUM_voyage_socotra-2" order="2" />
    <amr id="GUM_voyage_socotra-3" order="3" />
    <amr id="GUM_voyage_socotra-4" order="4" />
    <amr id="GUM_voyage_socotra-5" order="5" />
    <amr id="GUM_voyage_socotra-6" order="6" />
    <amr id="GUM_voyage_socotra-7" order="7" />
    <amr id="GUM_voyage_socotra-8" order="8" />
    <amr id="GUM_voyage_socotra-9" order="9" />
    <amr id="GUM_voyage_socotra-10" order="10" />
    <amr id="GUM_voyage_socotra-11" order="11" />
    <amr id="GUM_voyage_socotra-12" order="12" />
    <amr id="GUM_voyage_socotra-13" order="13" />
    <amr id="GUM_voyage_socotra-14" order="14" />
    <amr id="GUM_voyage_socotra-15" order="15" />
    <amr id="GUM_voyage_socotra-16" order="16" />
    <amr id="GUM_voyage_socotra-17" order="17" />
    <amr id="GUM_voyage_socotra-18" order="18" />
    <amr id="GUM_voyage_socotra-19" order="19" />
    <amr id="GUM_voyage_socotra-20" order="20" />
    <amr id="GUM_voyage_socotra-21" order="21" />
    <amr id="GUM_voyage_socotra-22" order="22" />
    <amr id="GUM_voyage_socotra-23" order="23" />
    <amr id="GUM_voyage_socotra-24" order="24" />
    <amr id="GUM_voyage_socotra-25" order="25" />
    <amr id="GUM_voyage_socotra-26" order="26" />
    <amr id="GUM_voyage_socotra-27" order="27" />
    <amr id="GUM_voyage_socotra-28" order="28" />
    <amr id="GUM_voyage_socotra-29" order="29" />
    <amr id="GUM_voyage_socotra-30" order="30" />
    <amr id="GUM_voyage_socotra-31" order="31" />
    <amr id="GUM_voyage_socotra-32" order="32" />
    <amr id="GUM_voyage_socotra-33" order="33" />
    <amr id="GUM_voyage_socotra-34" order="34" />
    <amr id="GUM_voyage_socotra-35" order="35" />
    <amr id="GUM_voyage_socotra-36" order="36" />
    <amr id="GUM_voyage_socotra-37" order="37" />
    <amr id="GUM_voyage_socotra-38" order="38" />
    <amr id="GUM_voyage_socotra-39" order="39" />
    <amr id="GUM_voyage_socotra-40" order="40" />
    <amr id="GUM_voyage_socotra-41" order="41" />
    <amr id="GUM_voyage_socotra-42" order="42" />
    <amr id="GUM_voyage_socotra-43" order="43" />
    <amr id="GUM_voyage_socotra-44" order="44" />
    <amr id="GUM_voyage_socotra-45" order="45" />
    <amr id="GUM_voyage_socotra-46" order="46" />
    <amr id="GUM_voyage_socotra-47" order="47" />
    <amr id="GUM_voyage_socotra-48" order="48" />
    <amr id="GUM_voyage_socotra-49" order="49" />
    <amr id="GUM_voyage_socotra-50" order="50" />
    <amr id="GUM_voyage_socotra-51" order="51" />
    <amr id="GUM_voyage_socotra-52" order="52" />
    <amr id="GUM_voyage_socotra-53" order="53" />
    <amr id="GUM_voyage_socotra-54" order="54" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_voyage_socotra-2" variable="i" concept="island" />
        <implicitrole id="GUM_voyage_socotra-2" parentvariable="l" parentconcept="local-02" argument="ARG2" />
        <mention id="GUM_voyage_socotra-3" variable="i" concept="it" />
        <mention id="GUM_voyage_socotra-4" variable="i" concept="island" />
        <mention id="GUM_voyage_socotra-5" variable="i" concept="island" />
        <mention id="GUM_voyage_socotra-6" variable="i" concept="island" />
        <mention id="GUM_voyage_socotra-7" variable="i" concept="island" />
        <implicitrole id="GUM_voyage_socotra-8" parentvariable="s" parentconcept="show-01" argument="ARG0" />
        <mention id="GUM_voyage_socotra-9" variable="i2" concept="island" />
        <mention id="GUM_voyage_socotra-14" variable="i" concept="island" />
        <mention id="GUM_voyage_socotra-15" variable="i" concept="island" />
        <mention id="GUM_voyage_socotra-19" variable="i2" concept="island" />
        <implicitrole id="GUM_voyage_socotra-20" parentvariable="t" parentconcept="transport-01" argument="ARG3" />
        <implicitrole id="GUM_voyage_socotra-24" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <implicitrole id="GUM_voyage_socotra-26" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <mention id="GUM_voyage_socotra-27" variable="i" concept="island" />
        <implicitrole id="GUM_voyage_socotra-29" parentvariable="g" parentconcept="get-05" argument="ARG2" />
        <mention id="GUM_voyage_socotra-31" variable="i2" concept="island" />
        <mention id="GUM_voyage_socotra-42" variable="i" concept="island" />
        <mention id="GUM_voyage_socotra-43" variable="r" concept="region" />
        <mention id="GUM_voyage_socotra-44" variable="i2" concept="island" />
        <mention id="GUM_voyage_socotra-46" variable="i" concept="island" />
        <mention id="GUM_voyage_socotra-47" variable="i" concept="island" />
        <mention id="GUM_voyage_socotra-48" variable="i2" concept="island" />
        <mention id="GUM_voyage_socotra-50" variable="i" concept="island" />
        <mention id="GUM_voyage_socotra-52" variable="i" concept="island" />
        <mention id="GUM_voyage_socotra-54" variable="i" concept="island" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_voyage_socotra-2" variable="b" concept="biodiversity" />
        <mention id="GUM_voyage_socotra-43" variable="b" concept="biodiversity" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_voyage_socotra-2" variable="s2" concept="species" />
        <implicitrole id="GUM_voyage_socotra-2" parentvariable="f" parentconcept="find-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_voyage_socotra-3" variable="n" concept="nature" />
        <mention id="GUM_voyage_socotra-5" variable="n" concept="nature" />
        <mention id="GUM_voyage_socotra-26" variable="n" concept="nature" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_voyage_socotra-4" variable="d" concept="destination" />
        <implicitrole id="GUM_voyage_socotra-5" parentvariable="c" parentconcept="contrast-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_voyage_socotra-6" variable="w" concept="wildlife" />
        <mention id="GUM_voyage_socotra-19" variable="w2" concept="wildlife" />
        <mention id="GUM_voyage_socotra-28" variable="w" concept="wildlife" />
        <mention id="GUM_voyage_socotra-54" variable="w" concept="wildlife" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_voyage_socotra-7" variable="l" concept="lodging" />
        <mention id="GUM_voyage_socotra-9" variable="a2" concept="accommodate-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_voyage_socotra-7" variable="f" concept="facility" />
        <mention id="GUM_voyage_socotra-14" variable="f2" concept="facility" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_voyage_socotra-9" variable="i" concept="infrastructure" />
        <mention id="GUM_voyage_socotra-21" variable="i" concept="infrastructure" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_voyage_socotra-10" variable="h" concept="hotel" />
        <mention id="GUM_voyage_socotra-11" variable="h2" concept="hotel" />
        <mention id="GUM_voyage_socotra-12" variable="h2" concept="hotel" />
        <mention id="GUM_voyage_socotra-13" variable="h2" concept="hotel" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_voyage_socotra-10" variable="c2" concept="city" />
        <mention id="GUM_voyage_socotra-23" variable="c2" concept="city" />
        <mention id="GUM_voyage_socotra-38" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_voyage_socotra-10" variable="h3" concept="hotel" />
        <mention id="GUM_voyage_socotra-12" variable="h3" concept="hotel" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_voyage_socotra-10" variable="i" concept="island" />
        <mention id="GUM_voyage_socotra-12" variable="h4" concept="hotel" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_voyage_socotra-15" variable="a" concept="airport" />
        <mention id="GUM_voyage_socotra-23" variable="a2" concept="airport" />
        <mention id="GUM_voyage_socotra-38" variable="a2" concept="airport" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_voyage_socotra-16" variable="b" concept="beach" />
        <mention id="GUM_voyage_socotra-18" variable="b" concept="beach" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_voyage_socotra-17" variable="t" concept="tourist" />
        <mention id="GUM_voyage_socotra-18" variable="t" concept="tourist" />
        <implicitrole id="GUM_voyage_socotra-18" parentvariable="p4" parentconcept="provide-01" argument="ARG2" />
        <implicitrole id="GUM_voyage_socotra-18" parentvariable="g" parentconcept="guide-01" argument="ARG1" />
        <implicitrole id="GUM_voyage_socotra-19" parentvariable="e" parentconcept="enjoy-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_voyage_socotra-18" variable="p3" concept="package" />
        <mention id="GUM_voyage_socotra-19" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_voyage_socotra-24" variable="t" concept="time" />
        <mention id="GUM_voyage_socotra-25" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_voyage_socotra-32" variable="f" concept="fly-01" />
        <mention id="GUM_voyage_socotra-35" variable="f" concept="fly-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_voyage_socotra-32" variable="c" concept="city" />
        <mention id="GUM_voyage_socotra-36" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_voyage_socotra-33" variable="c" concept="company" />
        <implicitrole id="GUM_voyage_socotra-33" parentvariable="f" parentconcept="fly-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_voyage_socotra-34" variable="c" concept="company" />
        <implicitrole id="GUM_voyage_socotra-34" parentvariable="f" parentconcept="fly-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_voyage_socotra-38" variable="b" concept="bus" />
        <mention id="GUM_voyage_socotra-39" variable="b" concept="bus" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_voyage_socotra-39" variable="c2" concept="car" />
        <implicitrole id="GUM_voyage_socotra-39" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_voyage_socotra-44" variable="m" concept="mountain" />
        <mention id="GUM_voyage_socotra-47" variable="m" concept="mountain" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_voyage_socotra-44" variable="p" concept="plateau" />
        <mention id="GUM_voyage_socotra-47" variable="p" concept="plateau" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_voyage_socotra-44" variable="l" concept="limestone" />
        <mention id="GUM_voyage_socotra-47" variable="l" concept="limestone" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_voyage_socotra-44" variable="a2" concept="and" />
        <mention id="GUM_voyage_socotra-47" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_voyage_socotra-47" variable="s" concept="species" />
        <mention id="GUM_voyage_socotra-47" variable="s2" concept="species" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_voyage_socotra-48" variable="t" concept="tree" />
        <mention id="GUM_voyage_socotra-49" variable="t" concept="tree" />
        <mention id="GUM_voyage_socotra-50" variable="t2" concept="tree" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_voyage_socotra-51" variable="p" concept="product" />
        <mention id="GUM_voyage_socotra-51" variable="m2" concept="mountain" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
