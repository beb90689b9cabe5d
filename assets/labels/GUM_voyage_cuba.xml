<document>
  <sentences docid="GUM_voyage_cuba">
    <amr id="GUM_voyage_cuba-1" order="1" />
    <amr id="GUM_voyage_cuba-2" order="2" />
    <amr id="GUM_voyage_cuba-3" order="3" />
    <amr id="GUM_voyage_cuba-4" order="4" />
    <amr id="GUM_voyage_cuba-5" order="5" />
    <amr id="GUM_voyage_cuba-6" order="6" />
    <amr id="GUM_voyage_cuba-7" order="7" />
    <amr id="GUM_voyage_cuba-8" order="8" />
    <amr id="GUM_voyage_cuba-9" order="9" />
    <amr id="GUM_voyage_cuba-10" order="10" />
    <amr id="GUM_voyage_cuba-11" order="11" />
    <amr id="GUM_voyage_cuba-12" order="12" />
    <amr id="GUM_voyage_cuba-13" order="13" />
    <amr id="GUM_voyage_cuba-14" order="14" />
    <amr id="GUM_voyage_cuba-15" order="15" />
    <amr id="GUM_voyage_cuba-16" order="16" />
    <amr id="GUM_voyage_cuba-17" order="17" />
    <amr id="GUM_voyage_cuba-18" order="18" />
    <amr id="GUM_voyage_cuba-19" order="19" />
    <amr id="GUM_voyage_cuba-20" order="20" />
    <amr id="GUM_voyage_cuba-21" order="21" />
    <amr id="GUM_voyage_cuba-22" order="22" />
    <amr id="GUM_voyage_cuba-23" order="23" />
    <amr id="GUM_voyage_cuba-24" order="24" />
    <amr id="GUM_voyage_cuba-25" order="25" />
    <amr id="GUM_voyage_cuba-26" order="26" />
    <amr id="GUM_voyage_cuba-27" order="27" />
    <amr id="GUM_voyage_cuba-28" order="28" />
    <amr id="GUM_voyage_cuba-29" order="29" />
    <amr id="GUM_voyage_cuba-30" order="30" />
    <amr id="GUM_voyage_cuba-31" order="31" />
    <amr id="GUM_voyage_cuba-32" order="32" />
    <amr id="GUM_voyage_cuba-33" order="33" />
    <amr id="GUM_voyage_cuba-34" order="34" />
    <amr id="GUM_voyage_cuba-35" order="35" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="GUM_voyage_cuba-1" parentvariable="g" parentconcept="get-05" argument="ARG2" />
        <mention id="GUM_voyage_cuba-6" variable="c2" concept="country" />
        <implicitrole id="GUM_voyage_cuba-6" parentvariable="a2" parentconcept="arrive-01" argument="ARG4" />
        <mention id="GUM_voyage_cuba-7" variable="c" concept="country" />
        <implicitrole id="GUM_voyage_cuba-7" parentvariable="o2" parentconcept="out-06" argument="ARG2" />
        <implicitrole id="GUM_voyage_cuba-8" parentvariable="a2" parentconcept="arrive-01" argument="ARG4" />
        <implicitrole id="GUM_voyage_cuba-9" parentvariable="r" parentconcept="return-01" argument="ARG3" />
        <implicitrole id="GUM_voyage_cuba-10" parentvariable="d2" parentconcept="depart-01" argument="ARG1" />
        <implicitrole id="GUM_voyage_cuba-12" parentvariable="d2" parentconcept="depart-01" argument="ARG2" />
        <implicitrole id="GUM_voyage_cuba-13" parentvariable="d" parentconcept="depart-01" argument="ARG2" />
        <mention id="GUM_voyage_cuba-15" variable="c" concept="country" />
        <mention id="GUM_voyage_cuba-17" variable="c3" concept="country" />
        <mention id="GUM_voyage_cuba-18" variable="c3" concept="country" />
        <mention id="GUM_voyage_cuba-19" variable="c5" concept="country" />
        <mention id="GUM_voyage_cuba-21" variable="c2" concept="country" />
        <mention id="GUM_voyage_cuba-23" variable="c2" concept="country" />
        <mention id="GUM_voyage_cuba-25" variable="c" concept="country" />
        <mention id="GUM_voyage_cuba-27" variable="c2" concept="country" />
        <implicitrole id="GUM_voyage_cuba-27" parentvariable="a3" parentconcept="arrive-01" argument="ARG4" />
        <mention id="GUM_voyage_cuba-31" variable="c2" concept="country" />
        <mention id="GUM_voyage_cuba-33" variable="c2" concept="country" />
        <mention id="GUM_voyage_cuba-34" variable="c4" concept="country" />
        <mention id="GUM_voyage_cuba-35" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_voyage_cuba-3" variable="c" concept="company" />
        <mention id="GUM_voyage_cuba-4" variable="v" concept="visa" />
        <mention id="GUM_voyage_cuba-5" variable="v" concept="visa" />
        <implicitrole id="GUM_voyage_cuba-5" parentvariable="p3" parentconcept="purchase-01" argument="ARG1" />
        <mention id="GUM_voyage_cuba-6" variable="i" concept="it" />
        <mention id="GUM_voyage_cuba-6" variable="v2" concept="visa" />
        <mention id="GUM_voyage_cuba-7" variable="v2" concept="visa" />
        <implicitrole id="GUM_voyage_cuba-8" parentvariable="e2" parentconcept="extend-01" argument="ARG1" />
        <mention id="GUM_voyage_cuba-13" variable="v" concept="visa" />
        <mention id="GUM_voyage_cuba-14" variable="t" concept="this" />
        <mention id="GUM_voyage_cuba-15" variable="v" concept="visa" />
        <mention id="GUM_voyage_cuba-17" variable="v" concept="visa" />
        <implicitrole id="GUM_voyage_cuba-18" parentvariable="a" parentconcept="apply-01" argument="ARG1" />
        <mention id="GUM_voyage_cuba-21" variable="v" concept="visa" />
        <implicitrole id="GUM_voyage_cuba-21" parentvariable="a" parentconcept="apply-01" argument="ARG1" />
        <mention id="GUM_voyage_cuba-25" variable="v" concept="visa" />
        <mention id="GUM_voyage_cuba-28" variable="v" concept="visa" />
        <mention id="GUM_voyage_cuba-30" variable="v" concept="visa" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_voyage_cuba-4" variable="w" concept="website" />
        <mention id="GUM_voyage_cuba-6" variable="c3" concept="card" />
        <mention id="GUM_voyage_cuba-7" variable="i" concept="it" />
        <mention id="GUM_voyage_cuba-11" variable="c" concept="card" />
        <mention id="GUM_voyage_cuba-12" variable="i" concept="it" />
        <mention id="GUM_voyage_cuba-23" variable="c" concept="card" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_voyage_cuba-7" variable="t" concept="temporal-quantity" />
        <mention id="GUM_voyage_cuba-25" variable="t2" concept="temporal-quantity" />
        <mention id="GUM_voyage_cuba-25" variable="t4" concept="temporal-quantity" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_voyage_cuba-7" variable="t2" concept="temporal-quantity" />
        <mention id="GUM_voyage_cuba-7" variable="p2" concept="period" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_voyage_cuba-7" variable="o" concept="office" />
        <mention id="GUM_voyage_cuba-27" variable="o2" concept="office" />
        <implicitrole id="GUM_voyage_cuba-27" parentvariable="p2" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_voyage_cuba-8" variable="c" concept="country" />
        <mention id="GUM_voyage_cuba-10" variable="c" concept="country" />
        <mention id="GUM_voyage_cuba-11" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_voyage_cuba-8" variable="p" concept="person" />
        <implicitrole id="GUM_voyage_cuba-8" parentvariable="e" parentconcept="except-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_voyage_cuba-12" variable="c" concept="city" />
        <mention id="GUM_voyage_cuba-30" variable="c3" concept="city" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_voyage_cuba-13" variable="r" concept="require-01" />
        <mention id="GUM_voyage_cuba-13" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_voyage_cuba-13" variable="p" concept="plane" />
        <implicitrole id="GUM_voyage_cuba-15" parentvariable="b" parentconcept="board-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_voyage_cuba-14" variable="a" concept="airline" />
        <mention id="GUM_voyage_cuba-15" variable="a" concept="airline" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_voyage_cuba-17" variable="a2" concept="apply-01" />
        <implicitrole id="GUM_voyage_cuba-19" parentvariable="u" parentconcept="use-01" argument="ARG2" />
        <mention id="GUM_voyage_cuba-20" variable="i" concept="it" />
        <mention id="GUM_voyage_cuba-22" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_voyage_cuba-17" variable="e" concept="embassy" />
        <mention id="GUM_voyage_cuba-23" variable="e" concept="embassy" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_voyage_cuba-18" variable="c2" concept="consulate" />
        <implicitrole id="GUM_voyage_cuba-18" parentvariable="c" parentconcept="charge-01" argument="ARG0" />
        <mention id="GUM_voyage_cuba-19" variable="c4" concept="consulate" />
        <mention id="GUM_voyage_cuba-21" variable="c" concept="consulate" />
        <implicitrole id="GUM_voyage_cuba-21" parentvariable="g" parentconcept="get-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_voyage_cuba-19" variable="p2" concept="product" />
        <mention id="GUM_voyage_cuba-20" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_voyage_cuba-28" variable="m" concept="multi-sentence" />
        <mention id="GUM_voyage_cuba-29" variable="s2" concept="sentence" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_voyage_cuba-31" variable="t" concept="tax-01" />
        <implicitrole id="GUM_voyage_cuba-31" parentvariable="r" parentconcept="require-01" argument="ARG1" />
        <mention id="GUM_voyage_cuba-32" variable="t" concept="tax-01" />
        <mention id="GUM_voyage_cuba-33" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_voyage_cuba-34" variable="a2" concept="and" />
        <mention id="GUM_voyage_cuba-34" variable="f" concept="facility" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
