<document>
  <sentences docid="GUM_bio_gordon">
    <amr id="GUM_bio_gordon-1" order="1" />
    <amr id="GUM_bio_gordon-2" order="2" />
    <amr id="GUM_bio_gordon-3" order="3" />
    <amr id="GUM_bio_gordon-4" order="4" />
    <amr id="GUM_bio_gordon-5" order="5" />
    <amr id="GUM_bio_gordon-6" order="6" />
    <amr id="GUM_bio_gordon-7" order="7" />
    <amr id="GUM_bio_gordon-8" order="8" />
    <amr id="GUM_bio_gordon-9" order="9" />
    <amr id="GUM_bio_gordon-10" order="10" />
    <amr id="GUM_bio_gordon-11" order="11" />
    <amr id="GUM_bio_gordon-12" order="12" />
    <amr id="GUM_bio_gordon-13" order="13" />
    <amr id="GUM_bio_gordon-14" order="14" />
    <amr id="GUM_bio_gordon-15" order="15" />
    <amr id="GUM_bio_gordon-16" order="16" />
    <amr id="GUM_bio_gordon-17" order="17" />
    <amr id="GUM_bio_gordon-18" order="18" />
    <amr id="GUM_bio_gordon-19" order="19" />
    <amr id="GUM_bio_gordon-20" order="20" />
    <amr id="GUM_bio_gordon-21" order="21" />
    <amr id="GUM_bio_gordon-22" order="22" />
    <amr id="GUM_bio_gordon-23" order="23" />
    <amr id="GUM_bio_gordon-24" order="24" />
    <amr id="GUM_bio_gordon-25" order="25" />
    <amr id="GUM_bio_gordon-26" order="26" />
    <amr id="GUM_bio_gordon-27" order="27" />
    <amr id="GUM_bio_gordon-28" order="28" />
    <amr id="GUM_bio_gordon-29" order="29" />
    <amr id="GUM_bio_gordon-30" order="30" />
    <amr id="GUM_bio_gordon-31" order="31" />
    <amr id="GUM_bio_gordon-32" order="32" />
    <amr id="GUM_bio_gordon-33" order="33" />
    <amr id="GUM_bio_gordon-34" order="34" />
    <amr id="GUM_bio_gordon-35" order="35" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_bio_gordon-1" variable="p" concept="person" />
        <mention id="GUM_bio_gordon-2" variable="p" concept="person" />
        <mention id="GUM_bio_gordon-3" variable="h" concept="he" />
        <mention id="GUM_bio_gordon-5" variable="h" concept="he" />
        <mention id="GUM_bio_gordon-6" variable="p" concept="person" />
        <mention id="GUM_bio_gordon-8" variable="p" concept="person" />
        <mention id="GUM_bio_gordon-9" variable="h" concept="he" />
        <mention id="GUM_bio_gordon-10" variable="h" concept="he" />
        <mention id="GUM_bio_gordon-11" variable="h" concept="he" />
        <mention id="GUM_bio_gordon-12" variable="p" concept="person" />
        <mention id="GUM_bio_gordon-13" variable="p" concept="person" />
        <implicitrole id="GUM_bio_gordon-13" parentvariable="h" parentconcept="hear-01" argument="ARG0" />
        <mention id="GUM_bio_gordon-14" variable="h" concept="he" />
        <mention id="GUM_bio_gordon-15" variable="h" concept="he" />
        <mention id="GUM_bio_gordon-16" variable="p" concept="person" />
        <mention id="GUM_bio_gordon-17" variable="h" concept="he" />
        <implicitrole id="GUM_bio_gordon-17" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG0" />
        <mention id="GUM_bio_gordon-18" variable="h2" concept="he" />
        <mention id="GUM_bio_gordon-19" variable="p" concept="person" />
        <mention id="GUM_bio_gordon-20" variable="h" concept="he" />
        <mention id="GUM_bio_gordon-21" variable="p" concept="person" />
        <mention id="GUM_bio_gordon-22" variable="h2" concept="he" />
        <mention id="GUM_bio_gordon-23" variable="p2" concept="person" />
        <mention id="GUM_bio_gordon-24" variable="p" concept="person" />
        <mention id="GUM_bio_gordon-25" variable="p" concept="person" />
        <mention id="GUM_bio_gordon-26" variable="h2" concept="he" />
        <mention id="GUM_bio_gordon-27" variable="h2" concept="he" />
        <mention id="GUM_bio_gordon-28" variable="p2" concept="person" />
        <mention id="GUM_bio_gordon-29" variable="h" concept="he" />
        <mention id="GUM_bio_gordon-30" variable="p" concept="person" />
        <implicitrole id="GUM_bio_gordon-30" parentvariable="w" parentconcept="write-01" argument="ARG0" />
        <mention id="GUM_bio_gordon-32" variable="p4" concept="person" />
        <mention id="GUM_bio_gordon-34" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_bio_gordon-1" variable="c2" concept="country" />
        <mention id="GUM_bio_gordon-2" variable="c" concept="country" />
        <mention id="GUM_bio_gordon-2" variable="c6" concept="country" />
        <mention id="GUM_bio_gordon-5" variable="c3" concept="country" />
        <implicitrole id="GUM_bio_gordon-5" parentvariable="h6" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_bio_gordon-14" variable="c" concept="country" />
        <implicitrole id="GUM_bio_gordon-14" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_bio_gordon-15" variable="c2" concept="country" />
        <mention id="GUM_bio_gordon-16" variable="c" concept="country" />
        <implicitrole id="GUM_bio_gordon-17" parentvariable="s" parentconcept="serve-01" argument="ARG2" />
        <mention id="GUM_bio_gordon-18" variable="c2" concept="country" />
        <implicitrole id="GUM_bio_gordon-18" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="GUM_bio_gordon-21" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_bio_gordon-22" variable="c5" concept="country" />
        <implicitrole id="GUM_bio_gordon-22" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_bio_gordon-23" variable="c" concept="country" />
        <mention id="GUM_bio_gordon-25" variable="c2" concept="country" />
        <mention id="GUM_bio_gordon-26" variable="c2" concept="country" />
        <implicitrole id="GUM_bio_gordon-27" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="GUM_bio_gordon-28" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_bio_gordon-34" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_bio_gordon-2" variable="c2" concept="city" />
        <mention id="GUM_bio_gordon-3" variable="l" concept="local-region" />
        <mention id="GUM_bio_gordon-9" variable="h3" concept="home" />
        <mention id="GUM_bio_gordon-32" variable="c6" concept="city" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_bio_gordon-2" variable="d2" concept="date-entity" />
        <mention id="GUM_bio_gordon-32" variable="d5" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_bio_gordon-2" variable="c3" concept="county" />
        <mention id="GUM_bio_gordon-3" variable="c2" concept="county" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_bio_gordon-2" variable="c4" concept="country" />
        <mention id="GUM_bio_gordon-8" variable="c2" concept="country" />
        <mention id="GUM_bio_gordon-10" variable="c3" concept="country" />
        <mention id="GUM_bio_gordon-13" variable="c3" concept="country" />
        <mention id="GUM_bio_gordon-18" variable="c" concept="country" />
        <mention id="GUM_bio_gordon-19" variable="c2" concept="country" />
        <mention id="GUM_bio_gordon-32" variable="c8" concept="country" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_bio_gordon-2" variable="d3" concept="date-entity" />
        <mention id="GUM_bio_gordon-32" variable="d6" concept="date-entity" />
        <mention id="GUM_bio_gordon-34" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_bio_gordon-2" variable="c5" concept="city" />
        <mention id="GUM_bio_gordon-21" variable="c" concept="city" />
        <mention id="GUM_bio_gordon-22" variable="c4" concept="capital" />
        <mention id="GUM_bio_gordon-24" variable="c" concept="city" />
        <mention id="GUM_bio_gordon-31" variable="c" concept="city" />
        <mention id="GUM_bio_gordon-32" variable="c4" concept="city" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_bio_gordon-3" variable="f" concept="family" />
        <mention id="GUM_bio_gordon-4" variable="f" concept="family" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_bio_gordon-3" variable="c" concept="city" />
        <mention id="GUM_bio_gordon-9" variable="c7" concept="city" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_bio_gordon-5" variable="c" concept="country" />
        <mention id="GUM_bio_gordon-10" variable="c4" concept="country" />
        <mention id="GUM_bio_gordon-11" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_bio_gordon-5" variable="c2" concept="country" />
        <mention id="GUM_bio_gordon-9" variable="c4" concept="country" />
        <mention id="GUM_bio_gordon-11" variable="c" concept="country" />
        <mention id="GUM_bio_gordon-13" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_bio_gordon-5" variable="p" concept="person" />
        <mention id="GUM_bio_gordon-27" variable="r2" concept="rank" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_bio_gordon-5" variable="p2" concept="person" />
        <mention id="GUM_bio_gordon-21" variable="p2" concept="person" />
        <mention id="GUM_bio_gordon-22" variable="p" concept="person" />
        <mention id="GUM_bio_gordon-27" variable="p" concept="person" />
        <mention id="GUM_bio_gordon-28" variable="p" concept="person" />
        <mention id="GUM_bio_gordon-28" variable="p3" concept="person" />
        <mention id="GUM_bio_gordon-34" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_bio_gordon-6" variable="d" concept="die-01" />
        <mention id="GUM_bio_gordon-25" variable="d" concept="die-01" />
        <mention id="GUM_bio_gordon-28" variable="d" concept="die-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_bio_gordon-6" variable="r2" concept="religious-group" />
        <mention id="GUM_bio_gordon-8" variable="r2" concept="religious-group" />
        <mention id="GUM_bio_gordon-25" variable="r" concept="religious-group" />
        <mention id="GUM_bio_gordon-25" variable="r2" concept="religious-group" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_bio_gordon-7" variable="l" concept="life" />
        <mention id="GUM_bio_gordon-22" variable="l" concept="life" />
        <mention id="GUM_bio_gordon-28" variable="l" concept="life" />
        <mention id="GUM_bio_gordon-30" variable="l3" concept="life" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_bio_gordon-12" variable="p2" concept="publication" />
        <mention id="GUM_bio_gordon-13" variable="p4" concept="publication" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_bio_gordon-13" variable="c4" concept="country" />
        <mention id="GUM_bio_gordon-14" variable="c2" concept="country" />
        <implicitrole id="GUM_bio_gordon-15" parentvariable="r" parentconcept="return-01" argument="ARG3" />
        <mention id="GUM_bio_gordon-19" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_bio_gordon-14" variable="a2" concept="army" />
        <implicitrole id="GUM_bio_gordon-17" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="GUM_bio_gordon-17" parentvariable="h4" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="GUM_bio_gordon-20" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_bio_gordon-26" variable="a" concept="army" />
        <mention id="GUM_bio_gordon-27" variable="a2" concept="army" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_bio_gordon-14" variable="p" concept="person" />
        <implicitrole id="GUM_bio_gordon-14" parentvariable="s2" parentconcept="send-02" argument="ARG0" />
        <mention id="GUM_bio_gordon-18" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_bio_gordon-15" variable="e" concept="ethnic-group" />
        <mention id="GUM_bio_gordon-20" variable="e2" concept="ethnic-group" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_bio_gordon-16" variable="s" concept="service" />
        <mention id="GUM_bio_gordon-34" variable="s" concept="service" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_bio_gordon-16" variable="d" concept="dislike-01" />
        <implicitrole id="GUM_bio_gordon-17" parentvariable="c" parentconcept="contrast-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_bio_gordon-20" variable="d2" concept="date-entity" />
        <mention id="GUM_bio_gordon-21" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_bio_gordon-21" variable="p4" concept="publication" />
        <mention id="GUM_bio_gordon-23" variable="p4" concept="publication" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_bio_gordon-21" variable="r" concept="revolution-03" />
        <mention id="GUM_bio_gordon-21" variable="e" concept="event" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_bio_gordon-21" variable="d2" concept="decide-01" />
        <implicitrole id="GUM_bio_gordon-22" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_bio_gordon-23" variable="i" concept="island" />
        <mention id="GUM_bio_gordon-29" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_bio_gordon-30" variable="d" concept="diary" />
        <mention id="GUM_bio_gordon-31" variable="t" concept="this" />
        <mention id="GUM_bio_gordon-32" variable="b2" concept="book" />
        <implicitrole id="GUM_bio_gordon-32" parentvariable="t" parentconcept="translate-01" argument="ARG1" />
        <mention id="GUM_bio_gordon-33" variable="w" concept="work-of-art" />
        <implicitrole id="GUM_bio_gordon-33" parentvariable="t" parentconcept="translate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_bio_gordon-30" variable="l2" concept="language" />
        <mention id="GUM_bio_gordon-33" variable="l" concept="language" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_bio_gordon-32" variable="t" concept="translate-01" />
        <mention id="GUM_bio_gordon-32" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_bio_gordon-32" variable="c5" concept="city" />
        <mention id="GUM_bio_gordon-32" variable="c3" concept="city" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_bio_gordon-32" variable="c7" concept="city" />
        <mention id="GUM_bio_gordon-33" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_bio_gordon-34" variable="p" concept="person" />
        <mention id="GUM_bio_gordon-35" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
