<document>
  <sentences docid="GUM_bio_higuchi">
    <amr id="GUM_bio_higuchi-1" order="1" />
    <amr id="GUM_bio_higuchi-2" order="2" />
    <amr id="GUM_bio_higuchi-3" order="3" />
    <amr id="GUM_bio_higuchi-4" order="4" />
    <amr id="GUM_bio_higuchi-5" order="5" />
    <amr id="GUM_bio_higuchi-6" order="6" />
    <amr id="GUM_bio_higuchi-7" order="7" />
    <amr id="GUM_bio_higuchi-8" order="8" />
    <amr id="GUM_bio_higuchi-9" order="9" />
    <amr id="GUM_bio_higuchi-10" order="10" />
    <amr id="GUM_bio_higuchi-11" order="11" />
    <amr id="GUM_bio_higuchi-12" order="12" />
    <amr id="GUM_bio_higuchi-13" order="13" />
    <amr id="GUM_bio_higuchi-14" order="14" />
    <amr id="GUM_bio_higuchi-15" order="15" />
    <amr id="GUM_bio_higuchi-16" order="16" />
    <amr id="GUM_bio_higuchi-17" order="17" />
    <amr id="GUM_bio_higuchi-18" order="18" />
    <amr id="GUM_bio_higuchi-19" order="19" />
    <amr id="GUM_bio_higuchi-20" order="20" />
    <amr id="GUM_bio_higuchi-21" order="21" />
    <amr id="GUM_bio_higuchi-22" order="22" />
    <amr id="GUM_bio_higuchi-23" order="23" />
    <amr id="GUM_bio_higuchi-24" order="24" />
    <amr id="GUM_bio_higuchi-25" order="25" />
    <amr id="GUM_bio_higuchi-26" order="26" />
    <amr id="GUM_bio_higuchi-27" order="27" />
    <amr id="GUM_bio_higuchi-28" order="28" />
    <amr id="GUM_bio_higuchi-29" order="29" />
    <amr id="GUM_bio_higuchi-30" order="30" />
    <amr id="GUM_bio_higuchi-31" order="31" />
    <amr id="GUM_bio_higuchi-32" order="32" />
    <amr id="GUM_bio_higuchi-33" order="33" />
    <amr id="GUM_bio_higuchi-34" order="34" />
    <amr id="GUM_bio_higuchi-35" order="35" />
    <amr id="GUM_bio_higuchi-36" order="36" />
    <amr id="GUM_bio_higuchi-37" order="37" />
    <amr id="GUM_bio_higuchi-38" order="38" />
    <amr id="GUM_bio_higuchi-39" order="39" />
    <amr id="GUM_bio_higuchi-40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_bio_higuchi-1" variable="p" concept="person" />
        <mention id="GUM_bio_higuchi-2" variable="p" concept="person" />
        <mention id="GUM_bio_higuchi-3" variable="s" concept="she" />
        <mention id="GUM_bio_higuchi-4" variable="s" concept="she" />
        <implicitrole id="GUM_bio_higuchi-4" parentvariable="a4" parentconcept="appreciate-02" argument="ARG1" />
        <implicitrole id="GUM_bio_higuchi-5" parentvariable="e" parentconcept="effort-01" argument="ARG0" />
        <implicitrole id="GUM_bio_higuchi-5" parentvariable="b" parentconcept="become-01" argument="ARG1" />
        <mention id="GUM_bio_higuchi-6" variable="s" concept="she" />
        <mention id="GUM_bio_higuchi-7" variable="p" concept="person" />
        <mention id="GUM_bio_higuchi-8" variable="s" concept="she" />
        <mention id="GUM_bio_higuchi-9" variable="s" concept="she" />
        <mention id="GUM_bio_higuchi-9" variable="p4" concept="poet" />
        <mention id="GUM_bio_higuchi-10" variable="s" concept="she" />
        <mention id="GUM_bio_higuchi-11" variable="s" concept="she" />
        <mention id="GUM_bio_higuchi-12" variable="s" concept="she" />
        <mention id="GUM_bio_higuchi-13" variable="p" concept="person" />
        <implicitrole id="GUM_bio_higuchi-13" parentvariable="r" parentconcept="relation-03" argument="ARG0" />
        <mention id="GUM_bio_higuchi-14" variable="s" concept="she" />
        <mention id="GUM_bio_higuchi-15" variable="s2" concept="she" />
        <mention id="GUM_bio_higuchi-17" variable="p" concept="person" />
        <mention id="GUM_bio_higuchi-18" variable="s2" concept="she" />
        <mention id="GUM_bio_higuchi-19" variable="s" concept="she" />
        <mention id="GUM_bio_higuchi-21" variable="p" concept="person" />
        <mention id="GUM_bio_higuchi-22" variable="p" concept="person" />
        <mention id="GUM_bio_higuchi-23" variable="s2" concept="she" />
        <mention id="GUM_bio_higuchi-24" variable="s" concept="she" />
        <mention id="GUM_bio_higuchi-25" variable="s" concept="she" />
        <mention id="GUM_bio_higuchi-26" variable="p" concept="person" />
        <mention id="GUM_bio_higuchi-28" variable="s" concept="she" />
        <mention id="GUM_bio_higuchi-29" variable="s" concept="she" />
        <implicitrole id="GUM_bio_higuchi-29" parentvariable="d3" parentconcept="discover-01" argument="ARG0" />
        <mention id="GUM_bio_higuchi-31" variable="p" concept="person" />
        <mention id="GUM_bio_higuchi-33" variable="s" concept="she" />
        <mention id="GUM_bio_higuchi-34" variable="s2" concept="she" />
        <mention id="GUM_bio_higuchi-35" variable="s2" concept="she" />
        <implicitrole id="GUM_bio_higuchi-35" parentvariable="a2" parentconcept="admire-01" argument="ARG1" />
        <implicitrole id="GUM_bio_higuchi-35" parentvariable="r" parentconcept="request-01" argument="ARG2" />
        <mention id="GUM_bio_higuchi-36" variable="p" concept="person" />
        <implicitrole id="GUM_bio_higuchi-36" parentvariable="i" parentconcept="interrupt-01" argument="ARG1" />
        <mention id="GUM_bio_higuchi-37" variable="s" concept="she" />
        <mention id="GUM_bio_higuchi-38" variable="s" concept="she" />
        <mention id="GUM_bio_higuchi-39" variable="p" concept="person" />
        <mention id="GUM_bio_higuchi-40" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_bio_higuchi-2" variable="d3" concept="date-entity" />
        <mention id="GUM_bio_higuchi-38" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_bio_higuchi-2" variable="c" concept="country" />
        <mention id="GUM_bio_higuchi-3" variable="c" concept="country" />
        <mention id="GUM_bio_higuchi-39" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_bio_higuchi-3" variable="d" concept="date-entity" />
        <mention id="GUM_bio_higuchi-21" variable="f" concept="family" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_bio_higuchi-4" variable="s2" concept="story" />
        <mention id="GUM_bio_higuchi-13" variable="f2" concept="fiction" />
        <mention id="GUM_bio_higuchi-24" variable="w" concept="work-12" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_bio_higuchi-4" variable="d" concept="die-01" />
        <mention id="GUM_bio_higuchi-38" variable="d" concept="die-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_bio_higuchi-4" variable="a" concept="age-01" />
        <mention id="GUM_bio_higuchi-38" variable="a" concept="age-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_bio_higuchi-6" variable="p" concept="person" />
        <mention id="GUM_bio_higuchi-26" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_bio_higuchi-6" variable="p2" concept="person" />
        <mention id="GUM_bio_higuchi-26" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_bio_higuchi-6" variable="a" concept="and" />
        <mention id="GUM_bio_higuchi-26" variable="a5" concept="and" />
        <mention id="GUM_bio_higuchi-26" variable="a4" concept="and" />
        <implicitrole id="GUM_bio_higuchi-26" parentvariable="o" parentconcept="open-01" argument="ARG0" />
        <mention id="GUM_bio_higuchi-27" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_bio_higuchi-7" variable="d2" concept="date-entity" />
        <mention id="GUM_bio_higuchi-23" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_bio_higuchi-9" variable="p" concept="person" />
        <mention id="GUM_bio_higuchi-9" variable="p3" concept="person" />
        <mention id="GUM_bio_higuchi-9" variable="p5" concept="person" />
        <mention id="GUM_bio_higuchi-10" variable="h" concept="he" />
        <mention id="GUM_bio_higuchi-11" variable="h" concept="he" />
        <mention id="GUM_bio_higuchi-12" variable="p" concept="person" />
        <mention id="GUM_bio_higuchi-12" variable="h2" concept="he" />
        <implicitrole id="GUM_bio_higuchi-13" parentvariable="r" parentconcept="relation-03" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_bio_higuchi-10" variable="l" concept="love-01" />
        <mention id="GUM_bio_higuchi-12" variable="l" concept="love-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_bio_higuchi-12" variable="r" concept="return-02" />
        <implicitrole id="GUM_bio_higuchi-12" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_bio_higuchi-15" variable="s" concept="story" />
        <mention id="GUM_bio_higuchi-16" variable="s2" concept="story" />
        <implicitrole id="GUM_bio_higuchi-18" parentvariable="c2" parentconcept="compare-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_bio_higuchi-20" variable="w" concept="woman" />
        <mention id="GUM_bio_higuchi-20" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_bio_higuchi-20" variable="r3" concept="ragamuffin" />
        <implicitrole id="GUM_bio_higuchi-20" parentvariable="l2" parentconcept="love-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_bio_higuchi-22" variable="s2" concept="story" />
        <mention id="GUM_bio_higuchi-22" variable="s3" concept="story" />
        <mention id="GUM_bio_higuchi-23" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_bio_higuchi-26" variable="n2" concept="neighborhood" />
        <mention id="GUM_bio_higuchi-28" variable="n" concept="neighborhood" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_bio_higuchi-27" variable="c2" concept="city" />
        <mention id="GUM_bio_higuchi-34" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_bio_higuchi-27" variable="c" concept="city-district" />
        <mention id="GUM_bio_higuchi-29" variable="d" concept="district" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_bio_higuchi-27" variable="d" concept="dwelling" />
        <mention id="GUM_bio_higuchi-35" variable="h" concept="home" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_bio_higuchi-28" variable="e" concept="experience-01" />
        <mention id="GUM_bio_higuchi-29" variable="e" concept="experience-01" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_bio_higuchi-28" variable="l" concept="live-01" />
        <mention id="GUM_bio_higuchi-29" variable="l" concept="live-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_bio_higuchi-28" variable="s2" concept="story" />
        <mention id="GUM_bio_higuchi-29" variable="s3" concept="story" />
        <mention id="GUM_bio_higuchi-34" variable="s3" concept="story" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_bio_higuchi-28" variable="t4" concept="thing" />
        <mention id="GUM_bio_higuchi-28" variable="b" concept="book" />
        <mention id="GUM_bio_higuchi-32" variable="b6" concept="book" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_bio_higuchi-29" variable="p3" concept="period" />
        <mention id="GUM_bio_higuchi-32" variable="p" concept="period" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_bio_higuchi-29" variable="p2" concept="person" />
        <mention id="GUM_bio_higuchi-30" variable="h" concept="he" />
        <mention id="GUM_bio_higuchi-30" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_bio_higuchi-32" variable="s" concept="story" />
        <mention id="GUM_bio_higuchi-32" variable="r" concept="road" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_bio_higuchi-32" variable="b2" concept="book" />
        <mention id="GUM_bio_higuchi-32" variable="b3" concept="book" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_bio_higuchi-32" variable="b4" concept="book" />
        <mention id="GUM_bio_higuchi-32" variable="t2" concept="thing" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
