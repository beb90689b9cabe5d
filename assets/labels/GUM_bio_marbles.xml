<document>
  <sentences docid="GUM_bio_marbles">
    <amr id="GUM_bio_marbles-1" order="1" />
    <amr id="GUM_bio_marbles-2" order="2" />
    <amr id="GUM_bio_marbles-3" order="3" />
    <amr id="GUM_bio_marbles-4" order="4" />
    <amr id="GUM_bio_marbles-5" order="5" />
    <amr id="GUM_bio_marbles-6" order="6" />
    <amr id="GUM_bio_marbles-7" order="7" />
    <amr id="GUM_bio_marbles-8" order="8" />
    <amr id="GUM_bio_marbles-9" order="9" />
    <amr id="GUM_bio_marbles-10" order="10" />
    <amr id="GUM_bio_marbles-11" order="11" />
    <amr id="GUM_bio_marbles-12" order="12" />
    <amr id="GUM_bio_marbles-13" order="13" />
    <amr id="GUM_bio_marbles-14" order="14" />
    <amr id="GUM_bio_marbles-15" order="15" />
    <amr id="GUM_bio_marbles-16" order="16" />
    <amr id="GUM_bio_marbles-17" order="17" />
    <amr id="GUM_bio_marbles-18" order="18" />
    <amr id="GUM_bio_marbles-19" order="19" />
    <amr id="GUM_bio_marbles-20" order="20" />
    <amr id="GUM_bio_marbles-21" order="21" />
    <amr id="GUM_bio_marbles-22" order="22" />
    <amr id="GUM_bio_marbles-23" order="23" />
    <amr id="GUM_bio_marbles-24" order="24" />
    <amr id="GUM_bio_marbles-25" order="25" />
    <amr id="GUM_bio_marbles-26" order="26" />
    <amr id="GUM_bio_marbles-27" order="27" />
    <amr id="GUM_bio_marbles-28" order="28" />
    <amr id="GUM_bio_marbles-29" order="29" />
    <amr id="GUM_bio_marbles-30" order="30" />
    <amr id="GUM_bio_marbles-31" order="31" />
    <amr id="GUM_bio_marbles-32" order="32" />
    <amr id="GUM_bio_marbles-33" order="33" />
    <amr id="GUM_bio_marbles-34" order="34" />
    <amr id="GUM_bio_marbles-35" order="35" />
    <amr id="GUM_bio_marbles-36" order="36" />
    <amr id="GUM_bio_marbles-37" order="37" />
    <amr id="GUM_bio_marbles-38" order="38" />
    <amr id="GUM_bio_marbles-39" order="39" />
    <amr id="GUM_bio_marbles-40" order="40" />
    <amr id="GUM_bio_marbles-41" order="41" />
    <amr id="GUM_bio_marbles-42" order="42" />
    <amr id="GUM_bio_marbles-43" order="43" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_bio_marbles-1" variable="p" concept="person" />
        <mention id="GUM_bio_marbles-2" variable="p2" concept="person" />
        <mention id="GUM_bio_marbles-3" variable="s" concept="she" />
        <mention id="GUM_bio_marbles-4" variable="p2" concept="person" />
        <mention id="GUM_bio_marbles-6" variable="p" concept="person" />
        <mention id="GUM_bio_marbles-7" variable="s" concept="she" />
        <mention id="GUM_bio_marbles-8" variable="s" concept="she" />
        <mention id="GUM_bio_marbles-9" variable="s" concept="she" />
        <mention id="GUM_bio_marbles-11" variable="p" concept="person" />
        <mention id="GUM_bio_marbles-12" variable="s" concept="she" />
        <mention id="GUM_bio_marbles-13" variable="p" concept="person" />
        <mention id="GUM_bio_marbles-14" variable="s" concept="she" />
        <mention id="GUM_bio_marbles-16" variable="p" concept="person" />
        <implicitrole id="GUM_bio_marbles-17" parentvariable="r" parentconcept="release-01" argument="ARG0" />
        <mention id="GUM_bio_marbles-18" variable="s" concept="she" />
        <mention id="GUM_bio_marbles-19" variable="s2" concept="she" />
        <mention id="GUM_bio_marbles-20" variable="p2" concept="person" />
        <mention id="GUM_bio_marbles-21" variable="p3" concept="person" />
        <mention id="GUM_bio_marbles-22" variable="s" concept="she" />
        <mention id="GUM_bio_marbles-23" variable="c" concept="company" />
        <mention id="GUM_bio_marbles-24" variable="p" concept="person" />
        <mention id="GUM_bio_marbles-25" variable="s" concept="she" />
        <mention id="GUM_bio_marbles-26" variable="s" concept="she" />
        <mention id="GUM_bio_marbles-27" variable="s" concept="she" />
        <mention id="GUM_bio_marbles-28" variable="p" concept="person" />
        <mention id="GUM_bio_marbles-29" variable="p" concept="person" />
        <mention id="GUM_bio_marbles-30" variable="s2" concept="she" />
        <mention id="GUM_bio_marbles-31" variable="p2" concept="person" />
        <implicitrole id="GUM_bio_marbles-31" parentvariable="a4" parentconcept="assist-01" argument="ARG1" />
        <implicitrole id="GUM_bio_marbles-31" parentvariable="h2" parentconcept="help-01" argument="ARG2" />
        <mention id="GUM_bio_marbles-32" variable="p" concept="person" />
        <mention id="GUM_bio_marbles-36" variable="p" concept="person" />
        <mention id="GUM_bio_marbles-37" variable="s" concept="she" />
        <mention id="GUM_bio_marbles-38" variable="s" concept="she" />
        <mention id="GUM_bio_marbles-39" variable="p" concept="person" />
        <mention id="GUM_bio_marbles-40" variable="p" concept="person" />
        <implicitrole id="GUM_bio_marbles-41" parentvariable="p" parentconcept="personal-02" argument="ARG2" />
        <mention id="GUM_bio_marbles-42" variable="p" concept="person" />
        <mention id="GUM_bio_marbles-43" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_bio_marbles-2" variable="p3" concept="pseudonym" />
        <implicitrole id="GUM_bio_marbles-20" parentvariable="c" parentconcept="come-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_bio_marbles-2" variable="b" concept="bear-02" />
        <mention id="GUM_bio_marbles-6" variable="b" concept="bear-02" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_bio_marbles-2" variable="p5" concept="publication" />
        <mention id="GUM_bio_marbles-3" variable="p4" concept="publication" />
        <mention id="GUM_bio_marbles-15" variable="p" concept="publication" />
        <mention id="GUM_bio_marbles-16" variable="p2" concept="publication" />
        <mention id="GUM_bio_marbles-30" variable="p2" concept="publication" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_bio_marbles-3" variable="c3" concept="channel" />
        <mention id="GUM_bio_marbles-3" variable="c4" concept="channel" />
        <mention id="GUM_bio_marbles-3" variable="c5" concept="channel" />
        <mention id="GUM_bio_marbles-16" variable="c" concept="channel" />
        <mention id="GUM_bio_marbles-23" variable="p" concept="publication" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_bio_marbles-4" variable="f" concept="figure" />
        <mention id="GUM_bio_marbles-29" variable="f" concept="figure" />
        <mention id="GUM_bio_marbles-30" variable="f3" concept="figure" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_bio_marbles-4" variable="f2" concept="facility" />
        <mention id="GUM_bio_marbles-29" variable="f2" concept="facility" />
        <mention id="GUM_bio_marbles-30" variable="f" concept="facility" />
        <mention id="GUM_bio_marbles-30" variable="l" concept="location" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_bio_marbles-8" variable="u" concept="university" />
        <mention id="GUM_bio_marbles-9" variable="c2" concept="county" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_bio_marbles-10" variable="c" concept="career" />
        <mention id="GUM_bio_marbles-13" variable="c" concept="career" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_bio_marbles-11" variable="d2" concept="date-entity" />
        <mention id="GUM_bio_marbles-13" variable="y" concept="year" />
        <mention id="GUM_bio_marbles-17" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_bio_marbles-13" variable="c2" concept="company" />
        <mention id="GUM_bio_marbles-14" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_bio_marbles-17" variable="v2" concept="video" />
        <mention id="GUM_bio_marbles-21" variable="v" concept="video" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_bio_marbles-18" variable="b" concept="book" />
        <mention id="GUM_bio_marbles-19" variable="v" concept="video" />
        <mention id="GUM_bio_marbles-19" variable="v3" concept="video" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_bio_marbles-20" variable="p" concept="person" />
        <mention id="GUM_bio_marbles-21" variable="p2" concept="person" />
        <mention id="GUM_bio_marbles-31" variable="p8" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_bio_marbles-20" variable="v" concept="video" />
        <mention id="GUM_bio_marbles-21" variable="c3" concept="content" />
        <mention id="GUM_bio_marbles-43" variable="v" concept="video" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_bio_marbles-22" variable="d" concept="dog" />
        <mention id="GUM_bio_marbles-43" variable="a4" concept="animal" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_bio_marbles-29" variable="d" concept="date-entity" />
        <mention id="GUM_bio_marbles-42" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_bio_marbles-31" variable="a" concept="affair-02" />
        <mention id="GUM_bio_marbles-31" variable="b2" concept="business" />
        <mention id="GUM_bio_marbles-31" variable="b4" concept="business" />
        <implicitrole id="GUM_bio_marbles-31" parentvariable="h2" parentconcept="help-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_bio_marbles-32" variable="s" concept="story" />
        <mention id="GUM_bio_marbles-34" variable="p3" concept="podcast" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_bio_marbles-32" variable="p2" concept="person" />
        <mention id="GUM_bio_marbles-43" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_bio_marbles-34" variable="t" concept="they" />
        <implicitrole id="GUM_bio_marbles-43" parentvariable="l" parentconcept="live-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_bio_marbles-36" variable="b" concept="brand" />
        <mention id="GUM_bio_marbles-37" variable="t" concept="toy" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_bio_marbles-43" variable="d2" concept="dog" />
        <mention id="GUM_bio_marbles-43" variable="a2" concept="and" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
