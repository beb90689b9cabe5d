<document>
  <sentences docid="GUM_bio_goode">
    <amr id="GUM_bio_goode-1" order="1" />
    <amr id="GUM_bio_goode-2" order="2" />
    <amr id="GUM_bio_goode-3" order="3" />
    <amr id="GUM_bio_goode-4" order="4" />
    <amr id="GUM_bio_goode-5" order="5" />
    <amr id="GUM_bio_goode-6" order="6" />
    <amr id="GUM_bio_goode-7" order="7" />
    <amr id="GUM_bio_goode-8" order="8" />
    <amr id="GUM_bio_goode-9" order="9" />
    <amr id="GUM_bio_goode-10" order="10" />
    <amr id="GUM_bio_goode-11" order="11" />
    <amr id="GUM_bio_goode-12" order="12" />
    <amr id="GUM_bio_goode-13" order="13" />
    <amr id="GUM_bio_goode-14" order="14" />
    <amr id="GUM_bio_goode-15" order="15" />
    <amr id="GUM_bio_goode-16" order="16" />
    <amr id="GUM_bio_goode-17" order="17" />
    <amr id="GUM_bio_goode-18" order="18" />
    <amr id="GUM_bio_goode-19" order="19" />
    <amr id="GUM_bio_goode-20" order="20" />
    <amr id="GUM_bio_goode-21" order="21" />
    <amr id="GUM_bio_goode-22" order="22" />
    <amr id="GUM_bio_goode-23" order="23" />
    <amr id="GUM_bio_goode-24" order="24" />
    <amr id="GUM_bio_goode-25" order="25" />
    <amr id="GUM_bio_goode-26" order="26" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_bio_goode-1" variable="p" concept="person" />
        <mention id="GUM_bio_goode-2" variable="p2" concept="person" />
        <mention id="GUM_bio_goode-3" variable="h" concept="he" />
        <mention id="GUM_bio_goode-4" variable="h" concept="he" />
        <mention id="GUM_bio_goode-5" variable="h" concept="he" />
        <mention id="GUM_bio_goode-6" variable="h" concept="he" />
        <mention id="GUM_bio_goode-7" variable="h" concept="he" />
        <implicitrole id="GUM_bio_goode-7" parentvariable="e" parentconcept="earn-01" argument="ARG2" />
        <mention id="GUM_bio_goode-9" variable="p" concept="person" />
        <mention id="GUM_bio_goode-10" variable="h3" concept="he" />
        <mention id="GUM_bio_goode-11" variable="h2" concept="he" />
        <mention id="GUM_bio_goode-12" variable="p2" concept="person" />
        <implicitrole id="GUM_bio_goode-12" parentvariable="n5" parentconcept="nominate-01" argument="ARG1" />
        <mention id="GUM_bio_goode-13" variable="h" concept="he" />
        <implicitrole id="GUM_bio_goode-14" parentvariable="p" parentconcept="personal-02" argument="ARG2" />
        <mention id="GUM_bio_goode-15" variable="p" concept="person" />
        <mention id="GUM_bio_goode-19" variable="p2" concept="person" />
        <mention id="GUM_bio_goode-20" variable="p" concept="person" />
        <mention id="GUM_bio_goode-22" variable="p" concept="person" />
        <mention id="GUM_bio_goode-23" variable="h2" concept="he" />
        <mention id="GUM_bio_goode-24" variable="p" concept="person" />
        <mention id="GUM_bio_goode-25" variable="h" concept="he" />
        <mention id="GUM_bio_goode-26" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_bio_goode-2" variable="b" concept="bear-02" />
        <mention id="GUM_bio_goode-22" variable="b" concept="bear-02" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_bio_goode-3" variable="m" concept="movie" />
        <mention id="GUM_bio_goode-19" variable="m2" concept="movie" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_bio_goode-4" variable="m" concept="movie" />
        <mention id="GUM_bio_goode-20" variable="m" concept="movie" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_bio_goode-4" variable="d" concept="date-entity" />
        <mention id="GUM_bio_goode-20" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_bio_goode-5" variable="d" concept="date-entity" />
        <mention id="GUM_bio_goode-15" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_bio_goode-5" variable="d2" concept="date-entity" />
        <mention id="GUM_bio_goode-5" variable="d4" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_bio_goode-6" variable="m2" concept="movie" />
        <implicitrole id="GUM_bio_goode-6" parentvariable="s2" parentconcept="same-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_bio_goode-6" variable="d2" concept="date-entity" />
        <mention id="GUM_bio_goode-8" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_bio_goode-7" variable="d" concept="date-entity" />
        <mention id="GUM_bio_goode-8" variable="d3" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_bio_goode-9" variable="t" concept="television" />
        <mention id="GUM_bio_goode-10" variable="t" concept="television" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_bio_goode-13" variable="m" concept="movie" />
        <implicitrole id="GUM_bio_goode-13" parentvariable="s" parentconcept="star-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_bio_goode-16" variable="t" concept="they" />
        <mention id="GUM_bio_goode-17" variable="t" concept="they" />
        <implicitrole id="GUM_bio_goode-17" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_bio_goode-22" variable="c" concept="city" />
        <mention id="GUM_bio_goode-25" variable="c2" concept="city" />
        <mention id="GUM_bio_goode-26" variable="c3" concept="city" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_bio_goode-22" variable="c2" concept="county" />
        <mention id="GUM_bio_goode-26" variable="c4" concept="county" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_bio_goode-23" variable="p2" concept="person" />
        <mention id="GUM_bio_goode-24" variable="p7" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
