<document>
  <sentences docid="GUM_bio_moreau">
    <amr id="GUM_bio_moreau-1" order="1" />
    <amr id="GUM_bio_moreau-2" order="2" />
    <amr id="GUM_bio_moreau-3" order="3" />
    <amr id="GUM_bio_moreau-4" order="4" />
    <amr id="GUM_bio_moreau-5" order="5" />
    <amr id="GUM_bio_moreau-6" order="6" />
    <amr id="GUM_bio_moreau-7" order="7" />
    <amr id="GUM_bio_moreau-8" order="8" />
    <amr id="GUM_bio_moreau-9" order="9" />
    <amr id="GUM_bio_moreau-10" order="10" />
    <amr id="GUM_bio_moreau-11" order="11" />
    <amr id="GUM_bio_moreau-12" order="12" />
    <amr id="GUM_bio_moreau-13" order="13" />
    <amr id="GUM_bio_moreau-14" order="14" />
    <amr id="GUM_bio_moreau-15" order="15" />
    <amr id="GUM_bio_moreau-16" order="16" />
    <amr id="GUM_bio_moreau-17" order="17" />
    <amr id="GUM_bio_moreau-18" order="18" />
    <amr id="GUM_bio_moreau-19" order="19" />
    <amr id="GUM_bio_moreau-20" order="20" />
    <amr id="GUM_bio_moreau-21" order="21" />
    <amr id="GUM_bio_moreau-22" order="22" />
    <amr id="GUM_bio_moreau-23" order="23" />
    <amr id="GUM_bio_moreau-24" order="24" />
    <amr id="GUM_bio_moreau-25" order="25" />
    <amr id="GUM_bio_moreau-26" order="26" />
    <amr id="GUM_bio_moreau-27" order="27" />
    <amr id="GUM_bio_moreau-28" order="28" />
    <amr id="GUM_bio_moreau-29" order="29" />
    <amr id="GUM_bio_moreau-30" order="30" />
    <amr id="GUM_bio_moreau-31" order="31" />
    <amr id="GUM_bio_moreau-32" order="32" />
    <amr id="GUM_bio_moreau-33" order="33" />
    <amr id="GUM_bio_moreau-34" order="34" />
    <amr id="GUM_bio_moreau-35" order="35" />
    <amr id="GUM_bio_moreau-36" order="36" />
    <amr id="GUM_bio_moreau-37" order="37" />
    <amr id="GUM_bio_moreau-38" order="38" />
    <amr id="GUM_bio_moreau-39" order="39" />
    <amr id="GUM_bio_moreau-40" order="40" />
    <amr id="GUM_bio_moreau-41" order="41" />
    <amr id="GUM_bio_moreau-42" order="42" />
    <amr id="GUM_bio_moreau-43" order="43" />
    <amr id="GUM_bio_moreau-44" order="44" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_bio_moreau-1" variable="p" concept="person" />
        <mention id="GUM_bio_moreau-2" variable="p" concept="person" />
        <mention id="GUM_bio_moreau-3" variable="c" concept="city" />
        <implicitrole id="GUM_bio_moreau-4" parentvariable="b" parentconcept="bear-02" argument="ARG1" />
        <implicitrole id="GUM_bio_moreau-5" parentvariable="d" parentconcept="die-01" argument="ARG1" />
        <implicitrole id="GUM_bio_moreau-10" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="GUM_bio_moreau-11" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="GUM_bio_moreau-12" variable="p" concept="person" />
        <mention id="GUM_bio_moreau-13" variable="s" concept="she" />
        <mention id="GUM_bio_moreau-14" variable="s2" concept="she" />
        <implicitrole id="GUM_bio_moreau-14" parentvariable="a" parentconcept="award-01" argument="ARG2" />
        <mention id="GUM_bio_moreau-15" variable="p" concept="person" />
        <mention id="GUM_bio_moreau-16" variable="s" concept="she" />
        <mention id="GUM_bio_moreau-17" variable="s" concept="she" />
        <mention id="GUM_bio_moreau-18" variable="p" concept="person" />
        <implicitrole id="GUM_bio_moreau-19" parentvariable="e2" parentconcept="educate-01" argument="ARG1" />
        <mention id="GUM_bio_moreau-20" variable="p" concept="person" />
        <mention id="GUM_bio_moreau-21" variable="p4" concept="person" />
        <mention id="GUM_bio_moreau-22" variable="p4" concept="person" />
        <mention id="GUM_bio_moreau-23" variable="g" concept="girl" />
        <mention id="GUM_bio_moreau-24" variable="p" concept="person" />
        <mention id="GUM_bio_moreau-26" variable="p" concept="person" />
        <mention id="GUM_bio_moreau-27" variable="p" concept="person" />
        <mention id="GUM_bio_moreau-28" variable="s2" concept="she" />
        <mention id="GUM_bio_moreau-29" variable="p3" concept="person" />
        <mention id="GUM_bio_moreau-29" variable="p7" concept="person" />
        <implicitrole id="GUM_bio_moreau-29" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="GUM_bio_moreau-29" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="GUM_bio_moreau-31" variable="p" concept="person" />
        <mention id="GUM_bio_moreau-32" variable="s" concept="she" />
        <mention id="GUM_bio_moreau-33" variable="s" concept="she" />
        <mention id="GUM_bio_moreau-34" variable="s" concept="she" />
        <mention id="GUM_bio_moreau-36" variable="p" concept="person" />
        <mention id="GUM_bio_moreau-37" variable="s2" concept="she" />
        <mention id="GUM_bio_moreau-37" variable="s4" concept="she" />
        <implicitrole id="GUM_bio_moreau-37" parentvariable="s3" parentconcept="star-01" argument="ARG1" />
        <mention id="GUM_bio_moreau-38" variable="s" concept="she" />
        <mention id="GUM_bio_moreau-39" variable="s" concept="she" />
        <mention id="GUM_bio_moreau-40" variable="s" concept="she" />
        <mention id="GUM_bio_moreau-41" variable="p" concept="person" />
        <mention id="GUM_bio_moreau-42" variable="s" concept="she" />
        <mention id="GUM_bio_moreau-43" variable="p" concept="person" />
        <mention id="GUM_bio_moreau-44" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_bio_moreau-4" variable="c" concept="city" />
        <mention id="GUM_bio_moreau-5" variable="c" concept="city" />
        <mention id="GUM_bio_moreau-6" variable="c" concept="city" />
        <mention id="GUM_bio_moreau-20" variable="c" concept="city" />
        <mention id="GUM_bio_moreau-26" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_bio_moreau-4" variable="c2" concept="country" />
        <mention id="GUM_bio_moreau-5" variable="c2" concept="country" />
        <mention id="GUM_bio_moreau-6" variable="c2" concept="country" />
        <mention id="GUM_bio_moreau-12" variable="c" concept="country" />
        <mention id="GUM_bio_moreau-21" variable="c2" concept="country" />
        <mention id="GUM_bio_moreau-29" variable="c2" concept="country" />
        <implicitrole id="GUM_bio_moreau-29" parentvariable="r" parentconcept="return-01" argument="ARG3" />
        <mention id="GUM_bio_moreau-34" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_bio_moreau-4" variable="d" concept="date-entity" />
        <mention id="GUM_bio_moreau-12" variable="d3" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_bio_moreau-4" variable="b" concept="bear-02" />
        <mention id="GUM_bio_moreau-20" variable="b" concept="bear-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_bio_moreau-5" variable="d2" concept="date-entity" />
        <mention id="GUM_bio_moreau-12" variable="d4" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_bio_moreau-7" variable="s" concept="school" />
        <mention id="GUM_bio_moreau-28" variable="s3" concept="school" />
        <mention id="GUM_bio_moreau-29" variable="c" concept="conservatory" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_bio_moreau-9" variable="d2" concept="date-entity" />
        <mention id="GUM_bio_moreau-15" variable="d2" concept="date-entity" />
        <mention id="GUM_bio_moreau-31" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_bio_moreau-15" variable="d" concept="debut-01" />
        <mention id="GUM_bio_moreau-31" variable="d" concept="debut-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_bio_moreau-15" variable="o" concept="organization" />
        <mention id="GUM_bio_moreau-32" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_bio_moreau-16" variable="d" concept="date-entity" />
        <mention id="GUM_bio_moreau-33" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_bio_moreau-16" variable="w" concept="work-of-art" />
        <mention id="GUM_bio_moreau-16" variable="w2" concept="work-of-art" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_bio_moreau-17" variable="w" concept="work-of-art" />
        <mention id="GUM_bio_moreau-35" variable="w" concept="work-of-art" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_bio_moreau-17" variable="p2" concept="person" />
        <mention id="GUM_bio_moreau-35" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_bio_moreau-17" variable="p3" concept="person" />
        <mention id="GUM_bio_moreau-37" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_bio_moreau-17" variable="w2" concept="work-of-art" />
        <mention id="GUM_bio_moreau-37" variable="m" concept="movie" />
        <implicitrole id="GUM_bio_moreau-37" parentvariable="s3" parentconcept="star-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_bio_moreau-20" variable="p2" concept="person" />
        <mention id="GUM_bio_moreau-21" variable="p5" concept="person" />
        <mention id="GUM_bio_moreau-22" variable="p5" concept="person" />
        <mention id="GUM_bio_moreau-26" variable="p2" concept="person" />
        <mention id="GUM_bio_moreau-29" variable="p5" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_bio_moreau-20" variable="p4" concept="person" />
        <mention id="GUM_bio_moreau-21" variable="p3" concept="person" />
        <mention id="GUM_bio_moreau-22" variable="p3" concept="person" />
        <implicitrole id="GUM_bio_moreau-22" parentvariable="m2" parentconcept="marry-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_bio_moreau-20" variable="a" concept="and" />
        <mention id="GUM_bio_moreau-29" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_bio_moreau-21" variable="c5" concept="country" />
        <mention id="GUM_bio_moreau-21" variable="c6" concept="country" />
        <mention id="GUM_bio_moreau-29" variable="c3" concept="country" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_bio_moreau-22" variable="r2" concept="religious-group" />
        <implicitrole id="GUM_bio_moreau-22" parentvariable="c2" parentconcept="convert-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_bio_moreau-22" variable="p" concept="publication" />
        <mention id="GUM_bio_moreau-32" variable="p" concept="publication" />
        <mention id="GUM_bio_moreau-36" variable="p5" concept="publication" />
        <mention id="GUM_bio_moreau-37" variable="p2" concept="publication" />
        <mention id="GUM_bio_moreau-42" variable="p" concept="publication" />
        <mention id="GUM_bio_moreau-43" variable="p5" concept="publication" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_bio_moreau-23" variable="f" concept="family" />
        <mention id="GUM_bio_moreau-26" variable="f" concept="family" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_bio_moreau-23" variable="c2" concept="city" />
        <implicitrole id="GUM_bio_moreau-23" parentvariable="v" parentconcept="vacation-01" argument="ARG1" />
        <mention id="GUM_bio_moreau-24" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_bio_moreau-32" variable="p2" concept="publication" />
        <mention id="GUM_bio_moreau-33" variable="p8" concept="publication" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_bio_moreau-35" variable="w2" concept="work-of-art" />
        <mention id="GUM_bio_moreau-35" variable="w3" concept="work-of-art" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_bio_moreau-36" variable="p3" concept="political-party" />
        <mention id="GUM_bio_moreau-37" variable="c2" concept="city-district" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
