<document>
  <sentences docid="GUM_voyage_phoenix">
    <amr id="GUM_voyage_phoenix-1" order="1" />
    <amr id="GUM_voyage_phoenix-2" order="2" />
    <amr id="GUM_voyage_phoenix-3" order="3" />
    <amr id="GUM_voyage_phoenix-4" order="4" />
    <amr id="GUM_voyage_phoenix-5" order="5" />
    <amr id="GUM_voyage_phoenix-6" order="6" />
    <amr id="GUM_voyage_phoenix-7" order="7" />
    <amr id="GUM_voyage_phoenix-8" order="8" />
    <amr id="GUM_voyage_phoenix-9" order="9" />
    <amr id="GUM_voyage_phoenix-10" order="10" />
    <amr id="GUM_voyage_phoenix-11" order="11" />
    <amr id="GUM_voyage_phoenix-12" order="12" />
    <amr id="GUM_voyage_phoenix-13" order="13" />
    <amr id="GUM_voyage_phoenix-14" order="14" />
    <amr id="GUM_voyage_phoenix-15" order="15" />
    <amr id="GUM_voyage_phoenix-16" order="16" />
    <amr id="GUM_voyage_phoenix-17" order="17" />
    <amr id="GUM_voyage_phoenix-18" order="18" />
    <amr id="GUM_voyage_phoenix-19" order="19" />
    <amr id="GUM_voyage_phoenix-20" order="20" />
    <amr id="GUM_voyage_phoenix-21" order="21" />
    <amr id="GUM_voyage_phoenix-22" order="22" />
    <amr id="GUM_voyage_phoenix-23" order="23" />
    <amr id="GUM_voyage_phoenix-24" order="24" />
    <amr id="GUM_voyage_phoenix-25" order="25" />
    <amr id="GUM_voyage_phoenix-26" order="26" />
    <amr id="GUM_voyage_phoenix-27" order="27" />
    <amr id="GUM_voyage_phoenix-28" order="28" />
    <amr id="GUM_voyage_phoenix-29" order="29" />
    <amr id="GUM_voyage_phoenix-30" order="30" />
    <amr id="GUM_voyage_phoenix-31" order="31" />
    <amr id="GUM_voyage_phoenix-32" order="32" />
    <amr id="GUM_voyage_phoenix-33" order="33" />
    <amr id="GUM_voyage_phoenix-34" order="34" />
    <amr id="GUM_voyage_phoenix-35" order="35" />
    <amr id="GUM_voyage_phoenix-36" order="36" />
    <amr id="GUM_voyage_phoenix-37" order="37" />
    <amr id="GUM_voyage_phoenix-38" order="38" />
    <amr id="GUM_voyage_phoenix-39" order="39" />
    <amr id="GUM_voyage_phoenix-40" order="40" />
    <amr id="GUM_voyage_phoenix-41" order="41" />
    <amr id="GUM_voyage_phoenix-42" order="42" />
    <amr id="GUM_voyage_phoenix-43" order="43" />
    <amr id="GUM_voyage_phoenix-44" order="44" />
    <amr id="GUM_voyage_phoenix-45" order="45" />
    <amr id="GUM_voyage_phoenix-46" order="46" />
    <amr id="GUM_voyage_phoenix-47" order="47" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_voyage_phoenix-1" variable="c" concept="city" />
        <mention id="GUM_voyage_phoenix-2" variable="c" concept="city" />
        <mention id="GUM_voyage_phoenix-3" variable="i" concept="it" />
        <mention id="GUM_voyage_phoenix-4" variable="i" concept="it" />
        <mention id="GUM_voyage_phoenix-5" variable="i" concept="it" />
        <implicitrole id="GUM_voyage_phoenix-5" parentvariable="n" parentconcept="neighbor-01" argument="ARG2" />
        <mention id="GUM_voyage_phoenix-7" variable="c2" concept="city" />
        <mention id="GUM_voyage_phoenix-12" variable="c2" concept="city" />
        <mention id="GUM_voyage_phoenix-14" variable="c" concept="city" />
        <mention id="GUM_voyage_phoenix-15" variable="c5" concept="city" />
        <implicitrole id="GUM_voyage_phoenix-15" parentvariable="s3" parentconcept="succeed-01" argument="ARG0" />
        <mention id="GUM_voyage_phoenix-17" variable="i" concept="it" />
        <implicitrole id="GUM_voyage_phoenix-17" parentvariable="r" parentconcept="revive-01" argument="ARG1" />
        <mention id="GUM_voyage_phoenix-18" variable="c2" concept="city" />
        <mention id="GUM_voyage_phoenix-19" variable="c" concept="city" />
        <mention id="GUM_voyage_phoenix-22" variable="c" concept="city" />
        <mention id="GUM_voyage_phoenix-23" variable="i" concept="it" />
        <mention id="GUM_voyage_phoenix-32" variable="c" concept="city" />
        <mention id="GUM_voyage_phoenix-33" variable="c2" concept="city" />
        <implicitrole id="GUM_voyage_phoenix-35" parentvariable="g" parentconcept="get-05" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_voyage_phoenix-2" variable="s" concept="state" />
        <mention id="GUM_voyage_phoenix-11" variable="s" concept="state" />
        <mention id="GUM_voyage_phoenix-38" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_voyage_phoenix-2" variable="s2" concept="southwest" />
        <mention id="GUM_voyage_phoenix-3" variable="r" concept="region" />
        <mention id="GUM_voyage_phoenix-33" variable="c3" concept="country-region" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_voyage_phoenix-2" variable="c4" concept="country" />
        <mention id="GUM_voyage_phoenix-15" variable="c3" concept="country" />
        <mention id="GUM_voyage_phoenix-23" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_voyage_phoenix-5" variable="c2" concept="city" />
        <mention id="GUM_voyage_phoenix-47" variable="c3" concept="city" />
        <mention id="GUM_voyage_phoenix-47" variable="c4" concept="city" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_voyage_phoenix-5" variable="g" concept="government-organization" />
        <mention id="GUM_voyage_phoenix-6" variable="a2" concept="area" />
        <mention id="GUM_voyage_phoenix-20" variable="a" concept="area" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_voyage_phoenix-7" variable="s" concept="summer" />
        <mention id="GUM_voyage_phoenix-22" variable="s" concept="summer" />
        <mention id="GUM_voyage_phoenix-26" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_voyage_phoenix-9" variable="w" concept="want-01" />
        <implicitrole id="GUM_voyage_phoenix-10" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_voyage_phoenix-10" variable="a2" concept="agriculture" />
        <mention id="GUM_voyage_phoenix-11" variable="a2" concept="agriculture" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_voyage_phoenix-12" variable="a" concept="area" />
        <mention id="GUM_voyage_phoenix-15" variable="a2" concept="area" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_voyage_phoenix-12" variable="c3" concept="culture" />
        <mention id="GUM_voyage_phoenix-13" variable="c" concept="culture" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_voyage_phoenix-12" variable="e2" concept="ethnic-group" />
        <mention id="GUM_voyage_phoenix-13" variable="e" concept="ethnic-group" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_voyage_phoenix-12" variable="r" concept="remain-01" />
        <mention id="GUM_voyage_phoenix-13" variable="r" concept="remnants" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_voyage_phoenix-15" variable="a3" concept="agriculture" />
        <mention id="GUM_voyage_phoenix-16" variable="a6" concept="agriculture" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_voyage_phoenix-18" variable="d" concept="date-entity" />
        <mention id="GUM_voyage_phoenix-22" variable="w" concept="winter" />
        <mention id="GUM_voyage_phoenix-25" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_voyage_phoenix-19" variable="g" concept="grow-01" />
        <implicitrole id="GUM_voyage_phoenix-20" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_voyage_phoenix-21" variable="c" concept="climate" />
        <mention id="GUM_voyage_phoenix-22" variable="c2" concept="climate" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_voyage_phoenix-24" variable="w" concept="weather" />
        <implicitrole id="GUM_voyage_phoenix-25" parentvariable="h" parentconcept="have-degree-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_voyage_phoenix-32" variable="l2" concept="language" />
        <mention id="GUM_voyage_phoenix-34" variable="l3" concept="language" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_voyage_phoenix-32" variable="l" concept="language" />
        <implicitrole id="GUM_voyage_phoenix-33" parentvariable="c" parentconcept="contrast-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_voyage_phoenix-33" variable="l" concept="language" />
        <mention id="GUM_voyage_phoenix-34" variable="l4" concept="language" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_voyage_phoenix-38" variable="a" concept="airport" />
        <mention id="GUM_voyage_phoenix-39" variable="i" concept="it" />
        <mention id="GUM_voyage_phoenix-40" variable="i" concept="it" />
        <implicitrole id="GUM_voyage_phoenix-47" parentvariable="t" parentconcept="take-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_voyage_phoenix-39" variable="c" concept="city" />
        <mention id="GUM_voyage_phoenix-47" variable="d" concept="downtown" />
        <mention id="GUM_voyage_phoenix-47" variable="d2" concept="downtown" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_voyage_phoenix-40" variable="c" concept="company" />
        <mention id="GUM_voyage_phoenix-45" variable="c4" concept="company" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_voyage_phoenix-40" variable="c2" concept="company" />
        <mention id="GUM_voyage_phoenix-45" variable="c6" concept="company" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_voyage_phoenix-43" variable="t" concept="terminal" />
        <mention id="GUM_voyage_phoenix-46" variable="t" concept="terminal" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
