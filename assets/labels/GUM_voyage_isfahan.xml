<document>
  <sentences docid="GUM_voyage_isfahan">
    <amr id="GUM_voyage_isfahan-1" order="1" />
    <amr id="GUM_voyage_isfahan-2" order="2" />
    <amr id="GUM_voyage_isfahan-3" order="3" />
    <amr id="GUM_voyage_isfahan-4" order="4" />
    <amr id="GUM_voyage_isfahan-5" order="5" />
    <amr id="GUM_voyage_isfahan-6" order="6" />
    <amr id="GUM_voyage_isfahan-7" order="7" />
    <amr id="GUM_voyage_isfahan-8" order="8" />
    <amr id="GUM_voyage_isfahan-9" order="9" />
    <amr id="GUM_voyage_isfahan-10" order="10" />
    <amr id="GUM_voyage_isfahan-11" order="11" />
    <amr id="GUM_voyage_isfahan-12" order="12" />
    <amr id="GUM_voyage_isfahan-13" order="13" />
    <amr id="GUM_voyage_isfahan-14" order="14" />
    <amr id="GUM_voyage_isfahan-15" order="15" />
    <amr id="GUM_voyage_isfahan-16" order="16" />
    <amr id="GUM_voyage_isfahan-17" order="17" />
    <amr id="GUM_voyage_isfahan-18" order="18" />
    <amr id="GUM_voyage_isfahan-19" order="19" />
    <amr id="GUM_voyage_isfahan-20" order="20" />
    <amr id="GUM_voyage_isfahan-21" order="21" />
    <amr id="GUM_voyage_isfahan-22" order="22" />
    <amr id="GUM_voyage_isfahan-23" order="23" />
    <amr id="GUM_voyage_isfahan-24" order="24" />
    <amr id="GUM_voyage_isfahan-25" order="25" />
    <amr id="GUM_voyage_isfahan-26" order="26" />
    <amr id="GUM_voyage_isfahan-27" order="27" />
    <amr id="GUM_voyage_isfahan-28" order="28" />
    <amr id="GUM_voyage_isfahan-29" order="29" />
    <amr id="GUM_voyage_isfahan-30" order="30" />
    <amr id="GUM_voyage_isfahan-31" order="31" />
    <amr id="GUM_voyage_isfahan-32" order="32" />
    <amr id="GUM_voyage_isfahan-33" order="33" />
    <amr id="GUM_voyage_isfahan-34" order="34" />
    <amr id="GUM_voyage_isfahan-35" order="35" />
    <amr id="GUM_voyage_isfahan-36" order="36" />
    <amr id="GUM_voyage_isfahan-37" order="37" />
    <amr id="GUM_voyage_isfahan-38" order="38" />
    <amr id="GUM_voyage_isfahan-39" order="39" />
    <amr id="GUM_voyage_isfahan-40" order="40" />
    <amr id="GUM_voyage_isfahan-41" order="41" />
    <amr id="GUM_voyage_isfahan-42" order="42" />
    <amr id="GUM_voyage_isfahan-43" order="43" />
    <amr id="GUM_voyage_isfahan-44" order="44" />
    <amr id="GUM_voyage_isfahan-45" order="45" />
    <amr id="GUM_voyage_isfahan-46" order="46" />
    <amr id="GUM_voyage_isfahan-47" order="47" />
    <amr id="GUM_voyage_isfahan-48" order="48" />
    <amr id="GUM_voyage_isfahan-49" order="49" />
    <amr id="GUM_voyage_isfahan-50" order="50" />
    <amr id="GUM_voyage_isfahan-51" order="51" />
    <amr id="GUM_voyage_isfahan-52" order="52" />
    <amr id="GUM_voyage_isfahan-53" order="53" />
    <amr id="GUM_voyage_isfahan-54" order="54" />
    <amr id="GUM_voyage_isfahan-55" order="55" />
    <amr id="GUM_voyage_isfahan-56" order="56" />
    <amr id="GUM_voyage_isfahan-57" order="57" />
    <amr id="GUM_voyage_isfahan-58" order="58" />
    <amr id="GUM_voyage_isfahan-59" order="59" />
    <amr id="GUM_voyage_isfahan-60" order="60" />
    <amr id="GUM_voyage_isfahan-61" order="61" />
    <amr id="GUM_voyage_isfahan-62" order="62" />
    <amr id="GUM_voyage_isfahan-63" order="63" />
    <amr id="GUM_voyage_isfahan-64" order="64" />
    <amr id="GUM_voyage_isfahan-65" order="65" />
    <amr id="GUM_voyage_isfahan-66" order="66" />
    <amr id="GUM_voyage_isfahan-67" order="67" />
    <amr id="GUM_voyage_isfahan-68" order="68" />
    <amr id="GUM_voyage_isfahan-69" order="69" />
    <amr id="GUM_voyage_isfahan-70" order="70" />
    <amr id="GUM_voyage_isfahan-71" order="71" />
    <amr id="GUM_voyage_isfahan-72" order="72" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_voyage_isfahan-1" variable="c" concept="city" />
        <mention id="GUM_voyage_isfahan-2" variable="c2" concept="city" />
        <mention id="GUM_voyage_isfahan-3" variable="i" concept="it" />
        <mention id="GUM_voyage_isfahan-4" variable="i2" concept="it" />
        <mention id="GUM_voyage_isfahan-5" variable="i" concept="it" />
        <mention id="GUM_voyage_isfahan-7" variable="i2" concept="it" />
        <implicitrole id="GUM_voyage_isfahan-8" parentvariable="u" parentconcept="understand-01" argument="ARG1" />
        <mention id="GUM_voyage_isfahan-9" variable="c" concept="city" />
        <mention id="GUM_voyage_isfahan-10" variable="c" concept="city" />
        <mention id="GUM_voyage_isfahan-11" variable="c" concept="city" />
        <mention id="GUM_voyage_isfahan-12" variable="c" concept="city" />
        <mention id="GUM_voyage_isfahan-12" variable="c5" concept="city" />
        <implicitrole id="GUM_voyage_isfahan-15" parentvariable="g" parentconcept="get-05" argument="ARG2" />
        <mention id="GUM_voyage_isfahan-20" variable="c4" concept="city" />
        <implicitrole id="GUM_voyage_isfahan-30" parentvariable="l" parentconcept="local-02" argument="ARG2" />
        <mention id="GUM_voyage_isfahan-38" variable="c" concept="city" />
        <mention id="GUM_voyage_isfahan-51" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_voyage_isfahan-2" variable="l" concept="language" />
        <mention id="GUM_voyage_isfahan-68" variable="l" concept="language" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_voyage_isfahan-2" variable="c5" concept="city" />
        <mention id="GUM_voyage_isfahan-9" variable="c2" concept="city" />
        <mention id="GUM_voyage_isfahan-18" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_voyage_isfahan-2" variable="c4" concept="country" />
        <mention id="GUM_voyage_isfahan-7" variable="c" concept="country" />
        <mention id="GUM_voyage_isfahan-11" variable="c3" concept="country" />
        <mention id="GUM_voyage_isfahan-18" variable="c" concept="country" />
        <mention id="GUM_voyage_isfahan-20" variable="c2" concept="country" />
        <mention id="GUM_voyage_isfahan-40" variable="c" concept="country" />
        <mention id="GUM_voyage_isfahan-44" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_voyage_isfahan-4" variable="s" concept="square" />
        <mention id="GUM_voyage_isfahan-24" variable="s" concept="square" />
        <mention id="GUM_voyage_isfahan-25" variable="s" concept="square" />
        <mention id="GUM_voyage_isfahan-26" variable="s" concept="square" />
        <mention id="GUM_voyage_isfahan-26" variable="s2" concept="square" />
        <mention id="GUM_voyage_isfahan-26" variable="s3" concept="square" />
        <implicitrole id="GUM_voyage_isfahan-26" parentvariable="k" parentconcept="know-02" argument="ARG1" />
        <mention id="GUM_voyage_isfahan-27" variable="s" concept="square" />
        <mention id="GUM_voyage_isfahan-28" variable="s" concept="square" />
        <mention id="GUM_voyage_isfahan-29" variable="s2" concept="square" />
        <mention id="GUM_voyage_isfahan-30" variable="t" concept="this" />
        <mention id="GUM_voyage_isfahan-39" variable="s3" concept="square" />
        <mention id="GUM_voyage_isfahan-43" variable="s2" concept="square" />
        <mention id="GUM_voyage_isfahan-47" variable="s2" concept="square" />
        <mention id="GUM_voyage_isfahan-48" variable="s" concept="square" />
        <mention id="GUM_voyage_isfahan-50" variable="s" concept="square" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_voyage_isfahan-5" variable="c" concept="country" />
        <mention id="GUM_voyage_isfahan-12" variable="c4" concept="country" />
        <implicitrole id="GUM_voyage_isfahan-12" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_voyage_isfahan-32" variable="c" concept="country" />
        <implicitrole id="GUM_voyage_isfahan-45" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="GUM_voyage_isfahan-52" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="GUM_voyage_isfahan-62" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_voyage_isfahan-5" variable="a3" concept="and" />
        <mention id="GUM_voyage_isfahan-6" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_voyage_isfahan-6" variable="t4" concept="today" />
        <mention id="GUM_voyage_isfahan-14" variable="t" concept="today" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_voyage_isfahan-12" variable="q" concept="quarter" />
        <mention id="GUM_voyage_isfahan-12" variable="c6" concept="city" />
        <mention id="GUM_voyage_isfahan-14" variable="q" concept="quarter" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_voyage_isfahan-12" variable="p" concept="person" />
        <implicitrole id="GUM_voyage_isfahan-13" parentvariable="a2" parentconcept="allocate-01" argument="ARG0" />
        <mention id="GUM_voyage_isfahan-45" variable="p" concept="person" />
        <mention id="GUM_voyage_isfahan-62" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <implicitrole id="GUM_voyage_isfahan-12" parentvariable="m" parentconcept="move-01" argument="ARG1" />
        <mention id="GUM_voyage_isfahan-13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_voyage_isfahan-12" variable="c7" concept="country" />
        <mention id="GUM_voyage_isfahan-13" variable="c6" concept="country" />
        <mention id="GUM_voyage_isfahan-14" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_voyage_isfahan-17" variable="c" concept="city" />
        <mention id="GUM_voyage_isfahan-17" variable="l" concept="location" />
        <mention id="GUM_voyage_isfahan-20" variable="a" concept="airport" />
        <implicitrole id="GUM_voyage_isfahan-21" parentvariable="g" parentconcept="go-02" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_voyage_isfahan-17" variable="r" concept="revolution-03" />
        <mention id="GUM_voyage_isfahan-39" variable="r" concept="revolution-03" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_voyage_isfahan-20" variable="c3" concept="center" />
        <mention id="GUM_voyage_isfahan-21" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_voyage_isfahan-26" variable="d" concept="date-entity" />
        <mention id="GUM_voyage_isfahan-45" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_voyage_isfahan-27" variable="p" concept="palace" />
        <mention id="GUM_voyage_isfahan-47" variable="s" concept="school" />
        <mention id="GUM_voyage_isfahan-56" variable="p" concept="person" />
        <mention id="GUM_voyage_isfahan-58" variable="b" concept="building" />
        <mention id="GUM_voyage_isfahan-58" variable="b2" concept="building" />
        <mention id="GUM_voyage_isfahan-60" variable="i" concept="it" />
        <mention id="GUM_voyage_isfahan-62" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_voyage_isfahan-28" variable="o" concept="organization" />
        <mention id="GUM_voyage_isfahan-41" variable="o" concept="organization" />
        <mention id="GUM_voyage_isfahan-71" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_voyage_isfahan-29" variable="e" concept="era" />
        <mention id="GUM_voyage_isfahan-32" variable="e" concept="era" />
        <mention id="GUM_voyage_isfahan-40" variable="p" concept="period" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_voyage_isfahan-29" variable="d" concept="dynasty" />
        <mention id="GUM_voyage_isfahan-32" variable="d3" concept="dynasty" />
        <mention id="GUM_voyage_isfahan-44" variable="d" concept="dynasty" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_voyage_isfahan-31" variable="r" concept="road" />
        <mention id="GUM_voyage_isfahan-32" variable="a" concept="avenue" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_voyage_isfahan-35" variable="p" concept="person" />
        <mention id="GUM_voyage_isfahan-38" variable="m" concept="mosque" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_voyage_isfahan-36" variable="w" concept="worship-place" />
        <mention id="GUM_voyage_isfahan-39" variable="w" concept="worship-place" />
        <mention id="GUM_voyage_isfahan-40" variable="i" concept="it" />
        <mention id="GUM_voyage_isfahan-41" variable="i" concept="it" />
        <mention id="GUM_voyage_isfahan-42" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_voyage_isfahan-37" variable="w" concept="worship-place" />
        <mention id="GUM_voyage_isfahan-43" variable="w" concept="worship-place" />
        <mention id="GUM_voyage_isfahan-44" variable="m" concept="mosque" />
        <implicitrole id="GUM_voyage_isfahan-45" parentvariable="b" parentconcept="build-01" argument="ARG1" />
        <implicitrole id="GUM_voyage_isfahan-45" parentvariable="d2" parentconcept="design-01" argument="ARG1" />
        <mention id="GUM_voyage_isfahan-46" variable="m" concept="mosque" />
        <mention id="GUM_voyage_isfahan-47" variable="m" concept="mosque" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_voyage_isfahan-45" variable="d2" concept="design-01" />
        <mention id="GUM_voyage_isfahan-46" variable="d" concept="design-01" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_voyage_isfahan-48" variable="w" concept="worship-place" />
        <mention id="GUM_voyage_isfahan-49" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_voyage_isfahan-48" variable="q" concept="quarter" />
        <mention id="GUM_voyage_isfahan-50" variable="q" concept="quarter" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_voyage_isfahan-50" variable="w" concept="worship-place" />
        <mention id="GUM_voyage_isfahan-51" variable="m" concept="mosque" />
        <implicitrole id="GUM_voyage_isfahan-52" parentvariable="b" parentconcept="build-01" argument="ARG1" />
        <implicitrole id="GUM_voyage_isfahan-53" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_voyage_isfahan-57" variable="p" concept="person" />
        <mention id="GUM_voyage_isfahan-67" variable="f" concept="facility" />
        <mention id="GUM_voyage_isfahan-67" variable="p" concept="palace" />
        <mention id="GUM_voyage_isfahan-68" variable="i" concept="it" />
        <mention id="GUM_voyage_isfahan-68" variable="p" concept="palace" />
        <mention id="GUM_voyage_isfahan-69" variable="i2" concept="it" />
        <mention id="GUM_voyage_isfahan-70" variable="p" concept="palace" />
        <mention id="GUM_voyage_isfahan-71" variable="i2" concept="it" />
        <implicitrole id="GUM_voyage_isfahan-72" parentvariable="c" parentconcept="contain-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_voyage_isfahan-64" variable="w" concept="work-of-art" />
        <mention id="GUM_voyage_isfahan-64" variable="p" concept="palace" />
        <implicitrole id="GUM_voyage_isfahan-65" parentvariable="b" parentconcept="build-01" argument="ARG1" />
        <implicitrole id="GUM_voyage_isfahan-65" parentvariable="r2" parentconcept="reside-01" argument="ARG1" />
        <mention id="GUM_voyage_isfahan-66" variable="b" concept="building" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_voyage_isfahan-68" variable="c3" concept="column" />
        <mention id="GUM_voyage_isfahan-69" variable="c" concept="column" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
