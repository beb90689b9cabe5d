<document>
  <sentences docid="GUM_bio_enfant">
    <amr id="GUM_bio_enfant-1" order="1" />
    <amr id="GUM_bio_enfant-2" order="2" />
    <amr id="GUM_bio_enfant-3" order="3" />
    <amr id="GUM_bio_enfant-4" order="4" />
    <amr id="GUM_bio_enfant-5" order="5" />
    <amr id="GUM_bio_enfant-6" order="6" />
    <amr id="GUM_bio_enfant-7" order="7" />
    <amr id="GUM_bio_enfant-8" order="8" />
    <amr id="GUM_bio_enfant-9" order="9" />
    <amr id="GUM_bio_enfant-10" order="10" />
    <amr id="GUM_bio_enfant-11" order="11" />
    <amr id="GUM_bio_enfant-12" order="12" />
    <amr id="GUM_bio_enfant-13" order="13" />
    <amr id="GUM_bio_enfant-14" order="14" />
    <amr id="GUM_bio_enfant-15" order="15" />
    <amr id="GUM_bio_enfant-16" order="16" />
    <amr id="GUM_bio_enfant-17" order="17" />
    <amr id="GUM_bio_enfant-18" order="18" />
    <amr id="GUM_bio_enfant-19" order="19" />
    <amr id="GUM_bio_enfant-20" order="20" />
    <amr id="GUM_bio_enfant-21" order="21" />
    <amr id="GUM_bio_enfant-22" order="22" />
    <amr id="GUM_bio_enfant-23" order="23" />
    <amr id="GUM_bio_enfant-24" order="24" />
    <amr id="GUM_bio_enfant-25" order="25" />
    <amr id="GUM_bio_enfant-26" order="26" />
    <amr id="GUM_bio_enfant-27" order="27" />
    <amr id="GUM_bio_enfant-28" order="28" />
    <amr id="GUM_bio_enfant-29" order="29" />
    <amr id="GUM_bio_enfant-30" order="30" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_bio_enfant-1" variable="p" concept="person" />
        <mention id="GUM_bio_enfant-2" variable="p3" concept="person" />
        <implicitrole id="GUM_bio_enfant-3" parentvariable="e2" parentconcept="educate-01" argument="ARG1" />
        <mention id="GUM_bio_enfant-4" variable="p" concept="person" />
        <mention id="GUM_bio_enfant-5" variable="p2" concept="person" />
        <implicitrole id="GUM_bio_enfant-5" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="GUM_bio_enfant-6" variable="h" concept="he" />
        <mention id="GUM_bio_enfant-7" variable="h" concept="he" />
        <implicitrole id="GUM_bio_enfant-8" parentvariable="s" parentconcept="serve-01" argument="ARG0" />
        <mention id="GUM_bio_enfant-9" variable="p2" concept="person" />
        <mention id="GUM_bio_enfant-10" variable="h" concept="he" />
        <mention id="GUM_bio_enfant-11" variable="h" concept="he" />
        <mention id="GUM_bio_enfant-12" variable="p" concept="person" />
        <mention id="GUM_bio_enfant-13" variable="p" concept="person" />
        <mention id="GUM_bio_enfant-14" variable="p2" concept="person" />
        <implicitrole id="GUM_bio_enfant-14" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
        <mention id="GUM_bio_enfant-15" variable="h" concept="he" />
        <mention id="GUM_bio_enfant-16" variable="h" concept="he" />
        <mention id="GUM_bio_enfant-17" variable="h" concept="he" />
        <mention id="GUM_bio_enfant-18" variable="p2" concept="person" />
        <mention id="GUM_bio_enfant-19" variable="h" concept="he" />
        <mention id="GUM_bio_enfant-20" variable="p" concept="person" />
        <implicitrole id="GUM_bio_enfant-20" parentvariable="r" parentconcept="request-01" argument="ARG2" />
        <mention id="GUM_bio_enfant-21" variable="h" concept="he" />
        <mention id="GUM_bio_enfant-24" variable="p" concept="person" />
        <mention id="GUM_bio_enfant-25" variable="h" concept="he" />
        <mention id="GUM_bio_enfant-26" variable="h" concept="he" />
        <mention id="GUM_bio_enfant-27" variable="h2" concept="he" />
        <mention id="GUM_bio_enfant-28" variable="p" concept="person" />
        <mention id="GUM_bio_enfant-29" variable="h" concept="he" />
        <mention id="GUM_bio_enfant-30" variable="p" concept="person" />
        <implicitrole id="GUM_bio_enfant-30" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_bio_enfant-2" variable="d3" concept="date-entity" />
        <mention id="GUM_bio_enfant-4" variable="d11" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_bio_enfant-2" variable="c2" concept="country" />
        <mention id="GUM_bio_enfant-2" variable="c4" concept="country" />
        <mention id="GUM_bio_enfant-2" variable="c7" concept="country" />
        <mention id="GUM_bio_enfant-9" variable="c" concept="country" />
        <implicitrole id="GUM_bio_enfant-10" parentvariable="a2" parentconcept="arrive-01" argument="ARG4" />
        <mention id="GUM_bio_enfant-12" variable="c" concept="country" />
        <mention id="GUM_bio_enfant-12" variable="c5" concept="colony" />
        <mention id="GUM_bio_enfant-18" variable="c2" concept="country" />
        <mention id="GUM_bio_enfant-25" variable="c3" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_bio_enfant-2" variable="c" concept="city" />
        <mention id="GUM_bio_enfant-2" variable="c5" concept="city" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_bio_enfant-2" variable="c3" concept="country" />
        <mention id="GUM_bio_enfant-4" variable="c5" concept="country" />
        <mention id="GUM_bio_enfant-4" variable="c" concept="country" />
        <implicitrole id="GUM_bio_enfant-4" parentvariable="r2" parentconcept="reign-01" argument="ARG1" />
        <mention id="GUM_bio_enfant-7" variable="c" concept="country" />
        <mention id="GUM_bio_enfant-21" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_bio_enfant-2" variable="b2" concept="bear-02" />
        <mention id="GUM_bio_enfant-4" variable="b" concept="bear-02" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_bio_enfant-4" variable="p2" concept="person" />
        <implicitrole id="GUM_bio_enfant-4" parentvariable="s" parentconcept="serve-01" argument="ARG0" />
        <mention id="GUM_bio_enfant-6" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_bio_enfant-4" variable="p5" concept="person" />
        <implicitrole id="GUM_bio_enfant-4" parentvariable="b" parentconcept="bear-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_bio_enfant-4" variable="d3" concept="date-entity" />
        <mention id="GUM_bio_enfant-4" variable="d5" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_bio_enfant-7" variable="w" concept="war" />
        <mention id="GUM_bio_enfant-9" variable="w" concept="war" />
        <mention id="GUM_bio_enfant-16" variable="w" concept="war" />
        <mention id="GUM_bio_enfant-17" variable="w" concept="war" />
        <mention id="GUM_bio_enfant-20" variable="w" concept="war" />
        <mention id="GUM_bio_enfant-21" variable="w" concept="war" />
        <mention id="GUM_bio_enfant-23" variable="w" concept="war" />
        <mention id="GUM_bio_enfant-24" variable="w" concept="war" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_bio_enfant-8" variable="s" concept="serve-01" />
        <mention id="GUM_bio_enfant-9" variable="s" concept="serve-01" />
        <mention id="GUM_bio_enfant-18" variable="s" concept="serve-01" />
      </identchain>
      <identchain relationid="rel-11">
        <implicitrole id="GUM_bio_enfant-9" parentvariable="s" parentconcept="serve-01" argument="ARG2" />
        <mention id="GUM_bio_enfant-10" variable="m2" concept="military" />
        <implicitrole id="GUM_bio_enfant-10" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_bio_enfant-19" variable="m" concept="military" />
        <implicitrole id="GUM_bio_enfant-19" parentvariable="d" parentconcept="discharge-01" argument="ARG0" />
        <mention id="GUM_bio_enfant-20" variable="m" concept="military" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_bio_enfant-10" variable="d" concept="date-entity" />
        <mention id="GUM_bio_enfant-12" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_bio_enfant-10" variable="a2" concept="arrive-01" />
        <mention id="GUM_bio_enfant-12" variable="c4" concept="come-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_bio_enfant-10" variable="p" concept="person" />
        <mention id="GUM_bio_enfant-14" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_bio_enfant-11" variable="m" concept="military" />
        <mention id="GUM_bio_enfant-18" variable="m" concept="military" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_bio_enfant-11" variable="h2" concept="have-org-role-91" />
        <implicitrole id="GUM_bio_enfant-18" parentvariable="p" parentconcept="promote-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_bio_enfant-13" variable="p2" concept="person" />
        <mention id="GUM_bio_enfant-14" variable="p5" concept="person" />
        <mention id="GUM_bio_enfant-17" variable="p" concept="person" />
        <mention id="GUM_bio_enfant-20" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_bio_enfant-13" variable="s2" concept="staff" />
        <mention id="GUM_bio_enfant-17" variable="s2" concept="staff" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_bio_enfant-13" variable="c" concept="city" />
        <mention id="GUM_bio_enfant-14" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_bio_enfant-15" variable="w" concept="wound-01" />
        <implicitrole id="GUM_bio_enfant-16" parentvariable="r" parentconcept="recover-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_bio_enfant-20" variable="o" concept="organization" />
        <mention id="GUM_bio_enfant-21" variable="o" concept="organization" />
        <mention id="GUM_bio_enfant-26" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_bio_enfant-20" variable="b" concept="badge" />
        <mention id="GUM_bio_enfant-26" variable="i2" concept="insignia" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_bio_enfant-24" variable="c2" concept="city" />
        <mention id="GUM_bio_enfant-25" variable="c2" concept="city" />
        <mention id="GUM_bio_enfant-28" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_bio_enfant-25" variable="c" concept="city" />
        <mention id="GUM_bio_enfant-25" variable="g2" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_bio_enfant-28" variable="o" concept="organization" />
        <mention id="GUM_bio_enfant-30" variable="o4" concept="organization" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_bio_enfant-28" variable="i" concept="initiate-01" />
        <mention id="GUM_bio_enfant-29" variable="i" concept="initiate-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_bio_enfant-29" variable="s" concept="school" />
        <mention id="GUM_bio_enfant-30" variable="l" concept="lodge" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
