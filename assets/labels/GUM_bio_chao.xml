<document>
  <sentences docid="GUM_bio_chao">
    <amr id="GUM_bio_chao-1" order="1" />
    <amr id="GUM_bio_chao-2" order="2" />
    <amr id="GUM_bio_chao-3" order="3" />
    <amr id="GUM_bio_chao-4" order="4" />
    <amr id="GUM_bio_chao-5" order="5" />
    <amr id="GUM_bio_chao-6" order="6" />
    <amr id="GUM_bio_chao-7" order="7" />
    <amr id="GUM_bio_chao-8" order="8" />
    <amr id="GUM_bio_chao-9" order="9" />
    <amr id="GUM_bio_chao-10" order="10" />
    <amr id="GUM_bio_chao-11" order="11" />
    <amr id="GUM_bio_chao-12" order="12" />
    <amr id="GUM_bio_chao-13" order="13" />
    <amr id="GUM_bio_chao-14" order="14" />
    <amr id="GUM_bio_chao-15" order="15" />
    <amr id="GUM_bio_chao-16" order="16" />
    <amr id="GUM_bio_chao-17" order="17" />
    <amr id="GUM_bio_chao-18" order="18" />
    <amr id="GUM_bio_chao-19" order="19" />
    <amr id="GUM_bio_chao-20" order="20" />
    <amr id="GUM_bio_chao-21" order="21" />
    <amr id="GUM_bio_chao-22" order="22" />
    <amr id="GUM_bio_chao-23" order="23" />
    <amr id="GUM_bio_chao-24" order="24" />
    <amr id="GUM_bio_chao-25" order="25" />
    <amr id="GUM_bio_chao-26" order="26" />
    <amr id="GUM_bio_chao-27" order="27" />
    <amr id="GUM_bio_chao-28" order="28" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_bio_chao-2" variable="p" concept="person" />
        <mention id="GUM_bio_chao-3" variable="h" concept="he" />
        <mention id="GUM_bio_chao-4" variable="h" concept="he" />
        <mention id="GUM_bio_chao-5" variable="h" concept="he" />
        <mention id="GUM_bio_chao-6" variable="h" concept="he" />
        <mention id="GUM_bio_chao-7" variable="h" concept="he" />
        <mention id="GUM_bio_chao-8" variable="p2" concept="person" />
        <mention id="GUM_bio_chao-10" variable="h" concept="he" />
        <mention id="GUM_bio_chao-13" variable="p" concept="person" />
        <mention id="GUM_bio_chao-14" variable="h" concept="he" />
        <mention id="GUM_bio_chao-15" variable="h" concept="he" />
        <mention id="GUM_bio_chao-16" variable="h" concept="he" />
        <mention id="GUM_bio_chao-17" variable="h" concept="he" />
        <mention id="GUM_bio_chao-18" variable="h" concept="he" />
        <mention id="GUM_bio_chao-19" variable="h" concept="he" />
        <mention id="GUM_bio_chao-20" variable="h" concept="he" />
        <mention id="GUM_bio_chao-21" variable="h" concept="he" />
        <mention id="GUM_bio_chao-22" variable="p" concept="person" />
        <mention id="GUM_bio_chao-22" variable="h2" concept="he" />
        <mention id="GUM_bio_chao-23" variable="h" concept="he" />
        <mention id="GUM_bio_chao-24" variable="p" concept="person" />
        <mention id="GUM_bio_chao-25" variable="h" concept="he" />
        <mention id="GUM_bio_chao-26" variable="h" concept="he" />
        <mention id="GUM_bio_chao-27" variable="h3" concept="he" />
        <mention id="GUM_bio_chao-28" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_bio_chao-2" variable="c3" concept="country" />
        <implicitrole id="GUM_bio_chao-10" parentvariable="r" parentconcept="return-01" argument="ARG3" />
        <mention id="GUM_bio_chao-13" variable="c" concept="country" />
        <implicitrole id="GUM_bio_chao-14" parentvariable="r" parentconcept="return-01" argument="ARG3" />
        <mention id="GUM_bio_chao-17" variable="c" concept="country" />
        <mention id="GUM_bio_chao-19" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_bio_chao-2" variable="m" concept="mathematics" />
        <mention id="GUM_bio_chao-13" variable="m" concept="mathematics" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_bio_chao-2" variable="p4" concept="person" />
        <mention id="GUM_bio_chao-11" variable="p" concept="person" />
        <mention id="GUM_bio_chao-12" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_bio_chao-2" variable="o" concept="organization" />
        <mention id="GUM_bio_chao-12" variable="e" concept="ethnic-group" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_bio_chao-2" variable="u" concept="university" />
        <mention id="GUM_bio_chao-4" variable="c" concept="college" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_bio_chao-3" variable="u" concept="university" />
        <mention id="GUM_bio_chao-13" variable="u2" concept="university" />
        <mention id="GUM_bio_chao-27" variable="u" concept="university" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_bio_chao-4" variable="m" concept="music" />
        <mention id="GUM_bio_chao-27" variable="m" concept="music" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_bio_chao-6" variable="c" concept="country" />
        <mention id="GUM_bio_chao-7" variable="c2" concept="country" />
        <mention id="GUM_bio_chao-10" variable="c" concept="country" />
        <mention id="GUM_bio_chao-12" variable="c" concept="country" />
        <implicitrole id="GUM_bio_chao-13" parentvariable="r" parentconcept="return-01" argument="ARG3" />
        <mention id="GUM_bio_chao-14" variable="c" concept="country" />
        <mention id="GUM_bio_chao-15" variable="c2" concept="country" />
        <mention id="GUM_bio_chao-16" variable="c2" concept="country" />
        <implicitrole id="GUM_bio_chao-17" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <mention id="GUM_bio_chao-23" variable="c" concept="country" />
        <mention id="GUM_bio_chao-24" variable="c" concept="country" />
        <implicitrole id="GUM_bio_chao-24" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_bio_chao-25" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_bio_chao-6" variable="d" concept="date-entity" />
        <mention id="GUM_bio_chao-10" variable="d" concept="date-entity" />
        <mention id="GUM_bio_chao-10" variable="y" concept="year" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_bio_chao-10" variable="p" concept="person" />
        <mention id="GUM_bio_chao-22" variable="p2" concept="person" />
        <mention id="GUM_bio_chao-24" variable="p2" concept="person" />
        <mention id="GUM_bio_chao-25" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_bio_chao-10" variable="m" concept="marry-01" />
        <mention id="GUM_bio_chao-11" variable="c" concept="ceremony" />
        <mention id="GUM_bio_chao-12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_bio_chao-12" variable="c2" concept="couple" />
        <mention id="GUM_bio_chao-22" variable="a" concept="and" />
        <implicitrole id="GUM_bio_chao-22" parentvariable="p5" parentconcept="publish-01" argument="ARG0" />
        <mention id="GUM_bio_chao-24" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_bio_chao-12" variable="g" concept="generation" />
        <mention id="GUM_bio_chao-16" variable="g" concept="generation" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_bio_chao-13" variable="u" concept="university" />
        <mention id="GUM_bio_chao-14" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_bio_chao-15" variable="f2" concept="from" />
        <mention id="GUM_bio_chao-16" variable="p5" concept="period" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_bio_chao-18" variable="o" concept="organization" />
        <implicitrole id="GUM_bio_chao-18" parentvariable="s" parentconcept="serve-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_bio_chao-22" variable="h3" concept="history" />
        <mention id="GUM_bio_chao-22" variable="b2" concept="book" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_bio_chao-22" variable="f" concept="family" />
        <mention id="GUM_bio_chao-22" variable="f2" concept="family" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_bio_chao-23" variable="d" concept="date-entity" />
        <mention id="GUM_bio_chao-25" variable="y" concept="year" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_bio_chao-23" variable="r" concept="return-01" />
        <mention id="GUM_bio_chao-25" variable="v" concept="visit-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
