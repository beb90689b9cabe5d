<document>
  <sentences docid="GUM_bio_hadid">
    <amr id="GUM_bio_hadid-1" order="1" />
    <amr id="GUM_bio_hadid-2" order="2" />
    <amr id="GUM_bio_hadid-3" order="3" />
    <amr id="GUM_bio_hadid-4" order="4" />
    <amr id="GUM_bio_hadid-5" order="5" />
    <amr id="GUM_bio_hadid-6" order="6" />
    <amr id="GUM_bio_hadid-7" order="7" />
    <amr id="GUM_bio_hadid-8" order="8" />
    <amr id="GUM_bio_hadid-9" order="9" />
    <amr id="GUM_bio_hadid-10" order="10" />
    <amr id="GUM_bio_hadid-11" order="11" />
    <amr id="GUM_bio_hadid-12" order="12" />
    <amr id="GUM_bio_hadid-13" order="13" />
    <amr id="GUM_bio_hadid-14" order="14" />
    <amr id="GUM_bio_hadid-15" order="15" />
    <amr id="GUM_bio_hadid-16" order="16" />
    <amr id="GUM_bio_hadid-17" order="17" />
    <amr id="GUM_bio_hadid-18" order="18" />
    <amr id="GUM_bio_hadid-19" order="19" />
    <amr id="GUM_bio_hadid-20" order="20" />
    <amr id="GUM_bio_hadid-21" order="21" />
    <amr id="GUM_bio_hadid-22" order="22" />
    <amr id="GUM_bio_hadid-23" order="23" />
    <amr id="GUM_bio_hadid-24" order="24" />
    <amr id="GUM_bio_hadid-25" order="25" />
    <amr id="GUM_bio_hadid-26" order="26" />
    <amr id="GUM_bio_hadid-27" order="27" />
    <amr id="GUM_bio_hadid-28" order="28" />
    <amr id="GUM_bio_hadid-29" order="29" />
    <amr id="GUM_bio_hadid-30" order="30" />
    <amr id="GUM_bio_hadid-31" order="31" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_bio_hadid-1" variable="p" concept="person" />
        <mention id="GUM_bio_hadid-2" variable="p" concept="person" />
        <mention id="GUM_bio_hadid-3" variable="s" concept="she" />
        <mention id="GUM_bio_hadid-4" variable="s" concept="she" />
        <mention id="GUM_bio_hadid-5" variable="s2" concept="she" />
        <mention id="GUM_bio_hadid-6" variable="s" concept="she" />
        <implicitrole id="GUM_bio_hadid-6" parentvariable="g2" parentconcept="give-01" argument="ARG0" />
        <mention id="GUM_bio_hadid-7" variable="s" concept="she" />
        <mention id="GUM_bio_hadid-8" variable="s" concept="she" />
        <mention id="GUM_bio_hadid-10" variable="p" concept="person" />
        <mention id="GUM_bio_hadid-11" variable="s" concept="she" />
        <mention id="GUM_bio_hadid-15" variable="s" concept="she" />
        <mention id="GUM_bio_hadid-16" variable="p" concept="person" />
        <mention id="GUM_bio_hadid-17" variable="p" concept="person" />
        <mention id="GUM_bio_hadid-18" variable="s2" concept="she" />
        <mention id="GUM_bio_hadid-19" variable="s" concept="she" />
        <mention id="GUM_bio_hadid-20" variable="s" concept="she" />
        <mention id="GUM_bio_hadid-21" variable="s" concept="she" />
        <mention id="GUM_bio_hadid-23" variable="s2" concept="she" />
        <mention id="GUM_bio_hadid-25" variable="s" concept="she" />
        <mention id="GUM_bio_hadid-26" variable="s2" concept="she" />
        <mention id="GUM_bio_hadid-27" variable="s" concept="she" />
        <mention id="GUM_bio_hadid-28" variable="s" concept="she" />
        <mention id="GUM_bio_hadid-29" variable="s" concept="she" />
        <mention id="GUM_bio_hadid-30" variable="s" concept="she" />
        <mention id="GUM_bio_hadid-31" variable="s3" concept="she" />
        <implicitrole id="GUM_bio_hadid-31" parentvariable="p" parentconcept="paint-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_bio_hadid-2" variable="d3" concept="date-entity" />
        <mention id="GUM_bio_hadid-10" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_bio_hadid-2" variable="c2" concept="country" />
        <mention id="GUM_bio_hadid-10" variable="c2" concept="country" />
        <mention id="GUM_bio_hadid-13" variable="c" concept="country" />
        <mention id="GUM_bio_hadid-14" variable="c2" concept="country" />
        <implicitrole id="GUM_bio_hadid-14" parentvariable="g2" parentconcept="govern-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_bio_hadid-2" variable="c3" concept="country" />
        <mention id="GUM_bio_hadid-4" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_bio_hadid-6" variable="c" concept="city" />
        <mention id="GUM_bio_hadid-7" variable="c2" concept="city" />
        <mention id="GUM_bio_hadid-17" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_bio_hadid-11" variable="p" concept="person" />
        <mention id="GUM_bio_hadid-12" variable="h" concept="he" />
        <mention id="GUM_bio_hadid-13" variable="h" concept="he" />
        <mention id="GUM_bio_hadid-14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_bio_hadid-11" variable="c" concept="city" />
        <mention id="GUM_bio_hadid-15" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_bio_hadid-17" variable="o" concept="organization" />
        <mention id="GUM_bio_hadid-18" variable="t" concept="there" />
        <implicitrole id="GUM_bio_hadid-19" parentvariable="g" parentconcept="graduate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_bio_hadid-17" variable="s2" concept="study-01" />
        <mention id="GUM_bio_hadid-18" variable="s" concept="study-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_bio_hadid-18" variable="p" concept="person" />
        <mention id="GUM_bio_hadid-19" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_bio_hadid-18" variable="p2" concept="person" />
        <mention id="GUM_bio_hadid-20" variable="p" concept="person" />
        <mention id="GUM_bio_hadid-25" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_bio_hadid-21" variable="w" concept="we" />
        <mention id="GUM_bio_hadid-29" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_bio_hadid-25" variable="d" concept="detail" />
        <mention id="GUM_bio_hadid-27" variable="d" concept="detail" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_bio_hadid-29" variable="j" concept="joinery" />
        <mention id="GUM_bio_hadid-29" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_bio_hadid-29" variable="p" concept="possible-01" />
        <implicitrole id="GUM_bio_hadid-30" parentvariable="r" parentconcept="right-06" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
