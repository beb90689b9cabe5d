<document>
  <sentences docid="GUM_bio_dvorak">
    <amr id="GUM_bio_dvorak-1" order="1" />
    <amr id="GUM_bio_dvorak-2" order="2" />
    <amr id="GUM_bio_dvorak-3" order="3" />
    <amr id="GUM_bio_dvorak-4" order="4" />
    <amr id="GUM_bio_dvorak-5" order="5" />
    <amr id="GUM_bio_dvorak-6" order="6" />
    <amr id="GUM_bio_dvorak-7" order="7" />
    <amr id="GUM_bio_dvorak-8" order="8" />
    <amr id="GUM_bio_dvorak-9" order="9" />
    <amr id="GUM_bio_dvorak-10" order="10" />
    <amr id="GUM_bio_dvorak-11" order="11" />
    <amr id="GUM_bio_dvorak-12" order="12" />
    <amr id="GUM_bio_dvorak-13" order="13" />
    <amr id="GUM_bio_dvorak-14" order="14" />
    <amr id="GUM_bio_dvorak-15" order="15" />
    <amr id="GUM_bio_dvorak-16" order="16" />
    <amr id="GUM_bio_dvorak-17" order="17" />
    <amr id="GUM_bio_dvorak-18" order="18" />
    <amr id="GUM_bio_dvorak-19" order="19" />
    <amr id="GUM_bio_dvorak-20" order="20" />
    <amr id="GUM_bio_dvorak-21" order="21" />
    <amr id="GUM_bio_dvorak-22" order="22" />
    <amr id="GUM_bio_dvorak-23" order="23" />
    <amr id="GUM_bio_dvorak-24" order="24" />
    <amr id="GUM_bio_dvorak-25" order="25" />
    <amr id="GUM_bio_dvorak-26" order="26" />
    <amr id="GUM_bio_dvorak-27" order="27" />
    <amr id="GUM_bio_dvorak-28" order="28" />
    <amr id="GUM_bio_dvorak-29" order="29" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_bio_dvorak-1" variable="p" concept="person" />
        <mention id="GUM_bio_dvorak-2" variable="p" concept="person" />
        <mention id="GUM_bio_dvorak-3" variable="p" concept="person" />
        <mention id="GUM_bio_dvorak-4" variable="p" concept="person" />
        <implicitrole id="GUM_bio_dvorak-4" parentvariable="f2" parentconcept="follow-02" argument="ARG0" />
        <mention id="GUM_bio_dvorak-5" variable="p" concept="person" />
        <mention id="GUM_bio_dvorak-6" variable="p" concept="person" />
        <mention id="GUM_bio_dvorak-7" variable="p" concept="person" />
        <mention id="GUM_bio_dvorak-8" variable="h" concept="he" />
        <mention id="GUM_bio_dvorak-9" variable="h" concept="he" />
        <implicitrole id="GUM_bio_dvorak-9" parentvariable="c3" parentconcept="compete-01" argument="ARG0" />
        <mention id="GUM_bio_dvorak-10" variable="h" concept="he" />
        <mention id="GUM_bio_dvorak-11" variable="p2" concept="person" />
        <mention id="GUM_bio_dvorak-12" variable="p2" concept="person" />
        <implicitrole id="GUM_bio_dvorak-12" parentvariable="k" parentconcept="know-02" argument="ARG0" />
        <mention id="GUM_bio_dvorak-13" variable="p2" concept="person" />
        <implicitrole id="GUM_bio_dvorak-13" parentvariable="c" parentconcept="commission-01" argument="ARG2" />
        <mention id="GUM_bio_dvorak-14" variable="p" concept="person" />
        <mention id="GUM_bio_dvorak-15" variable="p3" concept="person" />
        <implicitrole id="GUM_bio_dvorak-15" parentvariable="s" parentconcept="set-02" argument="ARG0" />
        <mention id="GUM_bio_dvorak-17" variable="p" concept="person" />
        <mention id="GUM_bio_dvorak-18" variable="h" concept="he" />
        <mention id="GUM_bio_dvorak-19" variable="h" concept="he" />
        <mention id="GUM_bio_dvorak-20" variable="p" concept="person" />
        <mention id="GUM_bio_dvorak-21" variable="h" concept="he" />
        <mention id="GUM_bio_dvorak-22" variable="p" concept="person" />
        <mention id="GUM_bio_dvorak-23" variable="p" concept="person" />
        <mention id="GUM_bio_dvorak-24" variable="h" concept="he" />
        <mention id="GUM_bio_dvorak-25" variable="h" concept="he" />
        <implicitrole id="GUM_bio_dvorak-25" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <implicitrole id="GUM_bio_dvorak-25" parentvariable="r" parentconcept="recognize-02" argument="ARG1" />
        <mention id="GUM_bio_dvorak-26" variable="p" concept="person" />
        <implicitrole id="GUM_bio_dvorak-26" parentvariable="i4" parentconcept="intend-01" argument="ARG0" />
        <mention id="GUM_bio_dvorak-28" variable="h" concept="he" />
        <mention id="GUM_bio_dvorak-29" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_bio_dvorak-2" variable="l" concept="language" />
        <mention id="GUM_bio_dvorak-26" variable="l2" concept="language" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_bio_dvorak-2" variable="c3" concept="country" />
        <mention id="GUM_bio_dvorak-3" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_bio_dvorak-3" variable="p2" concept="person" />
        <mention id="GUM_bio_dvorak-4" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_bio_dvorak-4" variable="c2" concept="country" />
        <mention id="GUM_bio_dvorak-25" variable="c4" concept="country" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_bio_dvorak-8" variable="w" concept="work-12" />
        <mention id="GUM_bio_dvorak-17" variable="w" concept="work-12" />
        <mention id="GUM_bio_dvorak-19" variable="m" concept="music" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_bio_dvorak-8" variable="c" concept="city" />
        <mention id="GUM_bio_dvorak-9" variable="c2" concept="city" />
        <mention id="GUM_bio_dvorak-15" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_bio_dvorak-9" variable="s3" concept="score" />
        <mention id="GUM_bio_dvorak-9" variable="m" concept="manuscript" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_bio_dvorak-9" variable="c3" concept="compete-01" />
        <implicitrole id="GUM_bio_dvorak-9" parentvariable="w2" parentconcept="win-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_bio_dvorak-10" variable="a" concept="award" />
        <mention id="GUM_bio_dvorak-12" variable="p" concept="prize" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_bio_dvorak-10" variable="s" concept="submit-01" />
        <implicitrole id="GUM_bio_dvorak-11" parentvariable="i" parentconcept="impress-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_bio_dvorak-10" variable="a2" concept="and" />
        <implicitrole id="GUM_bio_dvorak-10" parentvariable="s" parentconcept="submit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_bio_dvorak-11" variable="i2" concept="it" />
        <mention id="GUM_bio_dvorak-11" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_bio_dvorak-11" variable="p" concept="person" />
        <mention id="GUM_bio_dvorak-12" variable="p4" concept="person" />
        <mention id="GUM_bio_dvorak-13" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_bio_dvorak-11" variable="j" concept="jury" />
        <mention id="GUM_bio_dvorak-12" variable="j" concept="jury" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_bio_dvorak-13" variable="b2" concept="book" />
        <mention id="GUM_bio_dvorak-14" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_bio_dvorak-15" variable="p2" concept="piece" />
        <mention id="GUM_bio_dvorak-16" variable="i" concept="it" />
        <implicitrole id="GUM_bio_dvorak-16" parentvariable="p2" parentconcept="perform-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_bio_dvorak-16" variable="c4" concept="city" />
        <mention id="GUM_bio_dvorak-18" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_bio_dvorak-16" variable="c2" concept="country" />
        <mention id="GUM_bio_dvorak-22" variable="c" concept="country" />
        <mention id="GUM_bio_dvorak-23" variable="c4" concept="country" />
        <mention id="GUM_bio_dvorak-25" variable="c3" concept="country" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_bio_dvorak-21" variable="m2" concept="music" />
        <mention id="GUM_bio_dvorak-24" variable="m2" concept="music" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_bio_dvorak-23" variable="w2" concept="work-12" />
        <mention id="GUM_bio_dvorak-23" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_bio_dvorak-24" variable="p" concept="piece" />
        <mention id="GUM_bio_dvorak-24" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_bio_dvorak-26" variable="o2" concept="opera" />
        <implicitrole id="GUM_bio_dvorak-26" parentvariable="h" parentconcept="have-03" argument="ARG0" />
        <implicitrole id="GUM_bio_dvorak-26" parentvariable="c2" parentconcept="convey-01" argument="ARG0" />
        <mention id="GUM_bio_dvorak-27" variable="o" concept="opera" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
