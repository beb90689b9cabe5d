<document>
  <sentences docid="GUM_bio_theodorus">
    <amr id="GUM_bio_theodorus-1" order="1" />
    <amr id="GUM_bio_theodorus-2" order="2" />
    <amr id="GUM_bio_theodorus-3" order="3" />
    <amr id="GUM_bio_theodorus-4" order="4" />
    <amr id="GUM_bio_theodorus-5" order="5" />
    <amr id="GUM_bio_theodorus-6" order="6" />
    <amr id="GUM_bio_theodorus-7" order="7" />
    <amr id="GUM_bio_theodorus-8" order="8" />
    <amr id="GUM_bio_theodorus-9" order="9" />
    <amr id="GUM_bio_theodorus-10" order="10" />
    <amr id="GUM_bio_theodorus-11" order="11" />
    <amr id="GUM_bio_theodorus-12" order="12" />
    <amr id="GUM_bio_theodorus-13" order="13" />
    <amr id="GUM_bio_theodorus-14" order="14" />
    <amr id="GUM_bio_theodorus-15" order="15" />
    <amr id="GUM_bio_theodorus-16" order="16" />
    <amr id="GUM_bio_theodorus-17" order="17" />
    <amr id="GUM_bio_theodorus-18" order="18" />
    <amr id="GUM_bio_theodorus-19" order="19" />
    <amr id="GUM_bio_theodorus-20" order="20" />
    <amr id="GUM_bio_theodorus-21" order="21" />
    <amr id="GUM_bio_theodorus-22" order="22" />
    <amr id="GUM_bio_theodorus-23" order="23" />
    <amr id="GUM_bio_theodorus-24" order="24" />
    <amr id="GUM_bio_theodorus-25" order="25" />
    <amr id="GUM_bio_theodorus-26" order="26" />
    <amr id="GUM_bio_theodorus-27" order="27" />
    <amr id="GUM_bio_theodorus-28" order="28" />
    <amr id="GUM_bio_theodorus-29" order="29" />
    <amr id="GUM_bio_theodorus-30" order="30" />
    <amr id="GUM_bio_theodorus-31" order="31" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_bio_theodorus-1" variable="p" concept="person" />
        <mention id="GUM_bio_theodorus-2" variable="p" concept="person" />
        <mention id="GUM_bio_theodorus-2" variable="p2" concept="person" />
        <mention id="GUM_bio_theodorus-3" variable="p" concept="person" />
        <mention id="GUM_bio_theodorus-5" variable="p" concept="person" />
        <mention id="GUM_bio_theodorus-6" variable="h" concept="he" />
        <mention id="GUM_bio_theodorus-7" variable="p2" concept="person" />
        <mention id="GUM_bio_theodorus-8" variable="p" concept="person" />
        <mention id="GUM_bio_theodorus-9" variable="p" concept="person" />
        <mention id="GUM_bio_theodorus-10" variable="h" concept="he" />
        <mention id="GUM_bio_theodorus-11" variable="p" concept="person" />
        <mention id="GUM_bio_theodorus-12" variable="p" concept="person" />
        <mention id="GUM_bio_theodorus-13" variable="h" concept="he" />
        <mention id="GUM_bio_theodorus-14" variable="p2" concept="person" />
        <implicitrole id="GUM_bio_theodorus-14" parentvariable="g" parentconcept="give-01" argument="ARG2" />
        <mention id="GUM_bio_theodorus-15" variable="p" concept="person" />
        <implicitrole id="GUM_bio_theodorus-15" parentvariable="g" parentconcept="govern-01" argument="ARG0" />
        <mention id="GUM_bio_theodorus-16" variable="p2" concept="person" />
        <mention id="GUM_bio_theodorus-17" variable="p2" concept="person" />
        <mention id="GUM_bio_theodorus-18" variable="p5" concept="person" />
        <mention id="GUM_bio_theodorus-19" variable="p" concept="person" />
        <mention id="GUM_bio_theodorus-20" variable="m" concept="man" />
        <mention id="GUM_bio_theodorus-21" variable="p2" concept="person" />
        <mention id="GUM_bio_theodorus-22" variable="p2" concept="person" />
        <mention id="GUM_bio_theodorus-23" variable="p3" concept="person" />
        <mention id="GUM_bio_theodorus-24" variable="p3" concept="person" />
        <mention id="GUM_bio_theodorus-25" variable="p6" concept="person" />
        <mention id="GUM_bio_theodorus-27" variable="p" concept="person" />
        <mention id="GUM_bio_theodorus-28" variable="p" concept="person" />
        <mention id="GUM_bio_theodorus-29" variable="p" concept="person" />
        <implicitrole id="GUM_bio_theodorus-29" parentvariable="s" parentconcept="shuffle-01" argument="ARG0" />
        <mention id="GUM_bio_theodorus-30" variable="p3" concept="person" />
        <implicitrole id="GUM_bio_theodorus-30" parentvariable="r" parentconcept="rule-03" argument="ARG0" />
        <mention id="GUM_bio_theodorus-31" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_bio_theodorus-1" variable="l" concept="language" />
        <mention id="GUM_bio_theodorus-2" variable="c" concept="city" />
        <mention id="GUM_bio_theodorus-3" variable="c" concept="city" />
        <mention id="GUM_bio_theodorus-7" variable="c" concept="city" />
        <mention id="GUM_bio_theodorus-9" variable="c" concept="city" />
        <mention id="GUM_bio_theodorus-10" variable="c2" concept="city" />
        <implicitrole id="GUM_bio_theodorus-10" parentvariable="a2" parentconcept="arrive-01" argument="ARG4" />
        <mention id="GUM_bio_theodorus-12" variable="c" concept="city" />
        <mention id="GUM_bio_theodorus-13" variable="c2" concept="city" />
        <mention id="GUM_bio_theodorus-14" variable="p3" concept="person" />
        <mention id="GUM_bio_theodorus-17" variable="c" concept="city" />
        <mention id="GUM_bio_theodorus-27" variable="c" concept="city" />
        <implicitrole id="GUM_bio_theodorus-28" parentvariable="a3" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_bio_theodorus-2" variable="p3" concept="person" />
        <mention id="GUM_bio_theodorus-2" variable="p6" concept="person" />
        <mention id="GUM_bio_theodorus-7" variable="p3" concept="person" />
        <mention id="GUM_bio_theodorus-8" variable="p3" concept="person" />
        <mention id="GUM_bio_theodorus-10" variable="p" concept="person" />
        <mention id="GUM_bio_theodorus-11" variable="p2" concept="person" />
        <mention id="GUM_bio_theodorus-12" variable="p2" concept="person" />
        <mention id="GUM_bio_theodorus-13" variable="p" concept="person" />
        <mention id="GUM_bio_theodorus-14" variable="p" concept="person" />
        <mention id="GUM_bio_theodorus-15" variable="p4" concept="person" />
        <mention id="GUM_bio_theodorus-16" variable="p" concept="person" />
        <mention id="GUM_bio_theodorus-16" variable="m" concept="man" />
        <mention id="GUM_bio_theodorus-17" variable="p" concept="person" />
        <mention id="GUM_bio_theodorus-18" variable="p" concept="person" />
        <implicitrole id="GUM_bio_theodorus-18" parentvariable="s" parentconcept="succeed-02" argument="ARG1" />
        <mention id="GUM_bio_theodorus-20" variable="p" concept="person" />
        <mention id="GUM_bio_theodorus-21" variable="p" concept="person" />
        <mention id="GUM_bio_theodorus-22" variable="p" concept="person" />
        <mention id="GUM_bio_theodorus-23" variable="p" concept="person" />
        <mention id="GUM_bio_theodorus-29" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_bio_theodorus-2" variable="f" concept="federation" />
        <mention id="GUM_bio_theodorus-7" variable="o" concept="organization" />
        <mention id="GUM_bio_theodorus-18" variable="o" concept="organization" />
        <implicitrole id="GUM_bio_theodorus-20" parentvariable="l" parentconcept="lead-02" argument="ARG1" />
        <implicitrole id="GUM_bio_theodorus-24" parentvariable="c" parentconcept="charge-05" argument="ARG2" />
        <mention id="GUM_bio_theodorus-25" variable="o" concept="organization" />
        <implicitrole id="GUM_bio_theodorus-26" parentvariable="l" parentconcept="lead-02" argument="ARG1" />
        <mention id="GUM_bio_theodorus-27" variable="f2" concept="federation" />
        <implicitrole id="GUM_bio_theodorus-28" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="GUM_bio_theodorus-29" parentvariable="a" parentconcept="administer-01" argument="ARG1" />
        <mention id="GUM_bio_theodorus-30" variable="o" concept="organization" />
        <mention id="GUM_bio_theodorus-31" variable="c2" concept="community" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_bio_theodorus-2" variable="d4" concept="die-01" />
        <mention id="GUM_bio_theodorus-17" variable="d" concept="die-01" />
        <mention id="GUM_bio_theodorus-18" variable="d" concept="die-01" />
        <mention id="GUM_bio_theodorus-23" variable="d" concept="die-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_bio_theodorus-6" variable="m" concept="monastery" />
        <mention id="GUM_bio_theodorus-7" variable="m" concept="monastery" />
        <implicitrole id="GUM_bio_theodorus-9" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_bio_theodorus-6" variable="c" concept="city" />
        <mention id="GUM_bio_theodorus-7" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_bio_theodorus-9" variable="m" concept="monk" />
        <mention id="GUM_bio_theodorus-9" variable="m2" concept="monk" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_bio_theodorus-10" variable="c" concept="community" />
        <mention id="GUM_bio_theodorus-11" variable="m" concept="monastery" />
        <mention id="GUM_bio_theodorus-15" variable="m2" concept="monastery" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_bio_theodorus-11" variable="b2" concept="brother" />
        <mention id="GUM_bio_theodorus-13" variable="b" concept="brother" />
        <mention id="GUM_bio_theodorus-21" variable="b" concept="brother" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_bio_theodorus-13" variable="h2" concept="have-org-role-91" />
        <implicitrole id="GUM_bio_theodorus-17" parentvariable="d2" parentconcept="demote-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_bio_theodorus-14" variable="c3" concept="city" />
        <mention id="GUM_bio_theodorus-29" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_bio_theodorus-14" variable="r" concept="recall-02" />
        <mention id="GUM_bio_theodorus-17" variable="d2" concept="demote-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_bio_theodorus-17" variable="i" concept="ill-01" />
        <implicitrole id="GUM_bio_theodorus-20" parentvariable="r" parentconcept="recover-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_bio_theodorus-18" variable="a2" concept="assert-02" />
        <implicitrole id="GUM_bio_theodorus-19" parentvariable="c" parentconcept="consent-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_bio_theodorus-19" variable="c" concept="consent-01" />
        <mention id="GUM_bio_theodorus-20" variable="d" concept="decide-01" />
        <implicitrole id="GUM_bio_theodorus-21" parentvariable="f" parentconcept="forgive-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_bio_theodorus-23" variable="d2" concept="date-entity" />
        <mention id="GUM_bio_theodorus-24" variable="y" concept="year" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_bio_theodorus-23" variable="p2" concept="person" />
        <mention id="GUM_bio_theodorus-24" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_bio_theodorus-24" variable="p2" concept="person" />
        <mention id="GUM_bio_theodorus-25" variable="p7" concept="person" />
        <mention id="GUM_bio_theodorus-25" variable="p2" concept="person" />
        <mention id="GUM_bio_theodorus-26" variable="p2" concept="person" />
        <implicitrole id="GUM_bio_theodorus-27" parentvariable="r2" parentconcept="rebel-01" argument="ARG1" />
        <mention id="GUM_bio_theodorus-28" variable="p2" concept="person" />
        <mention id="GUM_bio_theodorus-31" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_bio_theodorus-26" variable="m" concept="monk" />
        <mention id="GUM_bio_theodorus-27" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_bio_theodorus-29" variable="t" concept="temporal-quantity" />
        <mention id="GUM_bio_theodorus-30" variable="t2" concept="temporal-quantity" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_bio_theodorus-29" variable="s" concept="shuffle-01" />
        <mention id="GUM_bio_theodorus-30" variable="s" concept="shift-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_bio_theodorus-30" variable="p2" concept="predict-01" />
        <mention id="GUM_bio_theodorus-31" variable="p2" concept="predict-01" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_bio_theodorus-30" variable="d2" concept="die-01" />
        <mention id="GUM_bio_theodorus-31" variable="t2" concept="thing" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
