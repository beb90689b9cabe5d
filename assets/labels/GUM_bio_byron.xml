<document>
  <sentences docid="GUM_bio_byron">
    <amr id="GUM_bio_byron-1" order="1" />
    <amr id="GUM_bio_byron-2" order="2" />
    <amr id="GUM_bio_byron-3" order="3" />
    <amr id="GUM_bio_byron-4" order="4" />
    <amr id="GUM_bio_byron-5" order="5" />
    <amr id="GUM_bio_byron-6" order="6" />
    <amr id="GUM_bio_byron-7" order="7" />
    <amr id="GUM_bio_byron-8" order="8" />
    <amr id="GUM_bio_byron-9" order="9" />
    <amr id="GUM_bio_byron-10" order="10" />
    <amr id="GUM_bio_byron-11" order="11" />
    <amr id="GUM_bio_byron-12" order="12" />
    <amr id="GUM_bio_byron-13" order="13" />
    <amr id="GUM_bio_byron-14" order="14" />
    <amr id="GUM_bio_byron-15" order="15" />
    <amr id="GUM_bio_byron-16" order="16" />
    <amr id="GUM_bio_byron-17" order="17" />
    <amr id="GUM_bio_byron-18" order="18" />
    <amr id="GUM_bio_byron-19" order="19" />
    <amr id="GUM_bio_byron-20" order="20" />
    <amr id="GUM_bio_byron-21" order="21" />
    <amr id="GUM_bio_byron-22" order="22" />
    <amr id="GUM_bio_byron-23" order="23" />
    <amr id="GUM_bio_byron-24" order="24" />
    <amr id="GUM_bio_byron-25" order="25" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="GUM_bio_byron-1" parentvariable="e" parentconcept="educate-01" argument="ARG1" />
        <implicitrole id="GUM_bio_byron-1" parentvariable="l" parentconcept="love-01" argument="ARG0" />
        <mention id="GUM_bio_byron-2" variable="p2" concept="person" />
        <mention id="GUM_bio_byron-3" variable="h" concept="he" />
        <implicitrole id="GUM_bio_byron-3" parentvariable="c2" parentconcept="care-03" argument="ARG1" />
        <mention id="GUM_bio_byron-4" variable="h" concept="he" />
        <mention id="GUM_bio_byron-5" variable="h" concept="he" />
        <mention id="GUM_bio_byron-6" variable="h" concept="he" />
        <mention id="GUM_bio_byron-7" variable="h" concept="he" />
        <mention id="GUM_bio_byron-8" variable="p2" concept="person" />
        <mention id="GUM_bio_byron-9" variable="h2" concept="he" />
        <mention id="GUM_bio_byron-9" variable="h4" concept="he" />
        <mention id="GUM_bio_byron-10" variable="p3" concept="person" />
        <mention id="GUM_bio_byron-11" variable="p" concept="person" />
        <mention id="GUM_bio_byron-12" variable="p2" concept="person" />
        <mention id="GUM_bio_byron-13" variable="h" concept="he" />
        <mention id="GUM_bio_byron-14" variable="p" concept="person" />
        <implicitrole id="GUM_bio_byron-14" parentvariable="r" parentconcept="relation-03" argument="ARG0" />
        <mention id="GUM_bio_byron-18" variable="h" concept="he" />
        <mention id="GUM_bio_byron-19" variable="i" concept="i" />
        <implicitrole id="GUM_bio_byron-19" parentvariable="w" parentconcept="write-01" argument="ARG0" />
        <mention id="GUM_bio_byron-20" variable="p" concept="person" />
        <mention id="GUM_bio_byron-21" variable="h" concept="he" />
        <implicitrole id="GUM_bio_byron-21" parentvariable="l" parentconcept="love-01" argument="ARG0" />
        <implicitrole id="GUM_bio_byron-22" parentvariable="s" parentconcept="state-01" argument="ARG0" />
        <implicitrole id="GUM_bio_byron-23" parentvariable="r2" parentconcept="respect-01" argument="ARG0" />
        <implicitrole id="GUM_bio_byron-23" parentvariable="e" parentconcept="experience-01" argument="ARG0" />
        <mention id="GUM_bio_byron-24" variable="p" concept="person" />
        <implicitrole id="GUM_bio_byron-24" parentvariable="b" parentconcept="box-03" argument="ARG0" />
        <implicitrole id="GUM_bio_byron-24" parentvariable="r" parentconcept="ride-01" argument="ARG0" />
        <implicitrole id="GUM_bio_byron-24" parentvariable="g" parentconcept="gamble-01" argument="ARG0" />
        <mention id="GUM_bio_byron-25" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_bio_byron-1" variable="e" concept="educate-01" />
        <mention id="GUM_bio_byron-2" variable="e" concept="educate-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_bio_byron-4" variable="p" concept="person" />
        <mention id="GUM_bio_byron-9" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_bio_byron-5" variable="c" concept="city" />
        <mention id="GUM_bio_byron-6" variable="s3" concept="school" />
        <mention id="GUM_bio_byron-6" variable="t2" concept="team" />
        <mention id="GUM_bio_byron-8" variable="s" concept="school" />
        <mention id="GUM_bio_byron-8" variable="c3" concept="city" />
        <mention id="GUM_bio_byron-11" variable="c2" concept="city" />
        <mention id="GUM_bio_byron-11" variable="s3" concept="school" />
        <mention id="GUM_bio_byron-13" variable="c" concept="city" />
        <mention id="GUM_bio_byron-14" variable="c2" concept="city" />
        <mention id="GUM_bio_byron-23" variable="u" concept="university" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_bio_byron-8" variable="p3" concept="person" />
        <mention id="GUM_bio_byron-9" variable="p2" concept="person" />
        <mention id="GUM_bio_byron-10" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_bio_byron-8" variable="l" concept="love-01" />
        <mention id="GUM_bio_byron-9" variable="l" concept="love-01" />
        <mention id="GUM_bio_byron-9" variable="l2" concept="love-01" />
        <mention id="GUM_bio_byron-9" variable="l3" concept="love-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_bio_byron-11" variable="f2" concept="friendship" />
        <mention id="GUM_bio_byron-12" variable="t" concept="that" />
        <mention id="GUM_bio_byron-13" variable="f" concept="friendship" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_bio_byron-12" variable="p" concept="person" />
        <mention id="GUM_bio_byron-15" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_bio_byron-12" variable="c" concept="city" />
        <mention id="GUM_bio_byron-15" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_bio_byron-13" variable="p" concept="poem" />
        <mention id="GUM_bio_byron-13" variable="b" concept="book" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_bio_byron-13" variable="c3" concept="country" />
        <mention id="GUM_bio_byron-22" variable="c3" concept="country" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_bio_byron-18" variable="c" concept="city" />
        <mention id="GUM_bio_byron-25" variable="c3" concept="city" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_bio_byron-18" variable="s" concept="school" />
        <mention id="GUM_bio_byron-19" variable="u" concept="university" />
        <mention id="GUM_bio_byron-24" variable="s2" concept="school" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_bio_byron-18" variable="f2" concept="friendship" />
        <mention id="GUM_bio_byron-21" variable="a" concept="affair" />
        <mention id="GUM_bio_byron-23" variable="l" concept="liaison" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_bio_byron-18" variable="p" concept="person" />
        <implicitrole id="GUM_bio_byron-18" parentvariable="m" parentconcept="meet-02" argument="ARG1" />
        <mention id="GUM_bio_byron-19" variable="p" concept="protégé" />
        <mention id="GUM_bio_byron-19" variable="h" concept="he" />
        <implicitrole id="GUM_bio_byron-21" parentvariable="l" parentconcept="love-01" argument="ARG1" />
        <mention id="GUM_bio_byron-23" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_bio_byron-21" variable="d" concept="describe-01" />
        <mention id="GUM_bio_byron-22" variable="t" concept="thing" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
