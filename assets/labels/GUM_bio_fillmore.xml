<document>
  <sentences docid="GUM_bio_fillmore">
    <amr id="GUM_bio_fillmore-1" order="1" />
    <amr id="GUM_bio_fillmore-2" order="2" />
    <amr id="GUM_bio_fillmore-3" order="3" />
    <amr id="GUM_bio_fillmore-4" order="4" />
    <amr id="GUM_bio_fillmore-5" order="5" />
    <amr id="GUM_bio_fillmore-6" order="6" />
    <amr id="GUM_bio_fillmore-7" order="7" />
    <amr id="GUM_bio_fillmore-8" order="8" />
    <amr id="GUM_bio_fillmore-9" order="9" />
    <amr id="GUM_bio_fillmore-10" order="10" />
    <amr id="GUM_bio_fillmore-11" order="11" />
    <amr id="GUM_bio_fillmore-12" order="12" />
    <amr id="GUM_bio_fillmore-13" order="13" />
    <amr id="GUM_bio_fillmore-14" order="14" />
    <amr id="GUM_bio_fillmore-15" order="15" />
    <amr id="GUM_bio_fillmore-16" order="16" />
    <amr id="GUM_bio_fillmore-17" order="17" />
    <amr id="GUM_bio_fillmore-18" order="18" />
    <amr id="GUM_bio_fillmore-19" order="19" />
    <amr id="GUM_bio_fillmore-20" order="20" />
    <amr id="GUM_bio_fillmore-21" order="21" />
    <amr id="GUM_bio_fillmore-22" order="22" />
    <amr id="GUM_bio_fillmore-23" order="23" />
    <amr id="GUM_bio_fillmore-24" order="24" />
    <amr id="GUM_bio_fillmore-25" order="25" />
    <amr id="GUM_bio_fillmore-26" order="26" />
    <amr id="GUM_bio_fillmore-27" order="27" />
    <amr id="GUM_bio_fillmore-28" order="28" />
    <amr id="GUM_bio_fillmore-29" order="29" />
    <amr id="GUM_bio_fillmore-30" order="30" />
    <amr id="GUM_bio_fillmore-31" order="31" />
    <amr id="GUM_bio_fillmore-32" order="32" />
    <amr id="GUM_bio_fillmore-33" order="33" />
    <amr id="GUM_bio_fillmore-34" order="34" />
    <amr id="GUM_bio_fillmore-35" order="35" />
    <amr id="GUM_bio_fillmore-36" order="36" />
    <amr id="GUM_bio_fillmore-37" order="37" />
    <amr id="GUM_bio_fillmore-38" order="38" />
    <amr id="GUM_bio_fillmore-39" order="39" />
    <amr id="GUM_bio_fillmore-40" order="40" />
    <amr id="GUM_bio_fillmore-41" order="41" />
    <amr id="GUM_bio_fillmore-42" order="42" />
    <amr id="GUM_bio_fillmore-43" order="43" />
    <amr id="GUM_bio_fillmore-44" order="44" />
    <amr id="GUM_bio_fillmore-45" order="45" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_bio_fillmore-1" variable="p" concept="person" />
        <mention id="GUM_bio_fillmore-2" variable="p" concept="person" />
        <mention id="GUM_bio_fillmore-3" variable="h" concept="he" />
        <mention id="GUM_bio_fillmore-4" variable="p" concept="person" />
        <mention id="GUM_bio_fillmore-6" variable="h2" concept="he" />
        <mention id="GUM_bio_fillmore-7" variable="p" concept="person" />
        <mention id="GUM_bio_fillmore-8" variable="h" concept="he" />
        <mention id="GUM_bio_fillmore-10" variable="p" concept="person" />
        <implicitrole id="GUM_bio_fillmore-10" parentvariable="t2" parentconcept="teach-01" argument="ARG2" />
        <mention id="GUM_bio_fillmore-11" variable="h" concept="he" />
        <mention id="GUM_bio_fillmore-11" variable="h2" concept="he" />
        <mention id="GUM_bio_fillmore-12" variable="h" concept="he" />
        <mention id="GUM_bio_fillmore-13" variable="h" concept="he" />
        <mention id="GUM_bio_fillmore-14" variable="h" concept="he" />
        <mention id="GUM_bio_fillmore-18" variable="p" concept="person" />
        <mention id="GUM_bio_fillmore-19" variable="h" concept="he" />
        <mention id="GUM_bio_fillmore-21" variable="h" concept="he" />
        <implicitrole id="GUM_bio_fillmore-21" parentvariable="c2" parentconcept="call-01" argument="ARG0" />
        <mention id="GUM_bio_fillmore-22" variable="h2" concept="he" />
        <mention id="GUM_bio_fillmore-26" variable="p2" concept="person" />
        <implicitrole id="GUM_bio_fillmore-26" parentvariable="d" parentconcept="deliver-01" argument="ARG0" />
        <mention id="GUM_bio_fillmore-27" variable="h" concept="he" />
        <implicitrole id="GUM_bio_fillmore-27" parentvariable="r2" parentconcept="research-01" argument="ARG0" />
        <mention id="GUM_bio_fillmore-28" variable="h" concept="he" />
        <mention id="GUM_bio_fillmore-31" variable="p" concept="person" />
        <mention id="GUM_bio_fillmore-34" variable="p" concept="person" />
        <mention id="GUM_bio_fillmore-35" variable="p2" concept="person" />
        <mention id="GUM_bio_fillmore-36" variable="p2" concept="person" />
        <mention id="GUM_bio_fillmore-37" variable="h" concept="he" />
        <mention id="GUM_bio_fillmore-39" variable="p" concept="person" />
        <mention id="GUM_bio_fillmore-40" variable="p" concept="person" />
        <mention id="GUM_bio_fillmore-42" variable="p2" concept="person" />
        <mention id="GUM_bio_fillmore-43" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_bio_fillmore-2" variable="l2" concept="linguistics" />
        <mention id="GUM_bio_fillmore-3" variable="l" concept="linguistics" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_bio_fillmore-2" variable="u" concept="university" />
        <mention id="GUM_bio_fillmore-4" variable="c2" concept="city" />
        <mention id="GUM_bio_fillmore-6" variable="u" concept="university" />
        <mention id="GUM_bio_fillmore-22" variable="u" concept="university" />
        <mention id="GUM_bio_fillmore-42" variable="u" concept="university" />
        <mention id="GUM_bio_fillmore-42" variable="c2" concept="city" />
        <implicitrole id="GUM_bio_fillmore-42" parentvariable="r" parentconcept="retire-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_bio_fillmore-2" variable="c" concept="city" />
        <mention id="GUM_bio_fillmore-22" variable="c2" concept="city" />
        <mention id="GUM_bio_fillmore-42" variable="c3" concept="city" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_bio_fillmore-2" variable="c2" concept="country" />
        <mention id="GUM_bio_fillmore-12" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_bio_fillmore-3" variable="r" concept="receive-01" />
        <mention id="GUM_bio_fillmore-12" variable="r2" concept="receive-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_bio_fillmore-3" variable="d" concept="degree" />
        <mention id="GUM_bio_fillmore-12" variable="d" concept="doctorate" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_bio_fillmore-3" variable="u" concept="university" />
        <mention id="GUM_bio_fillmore-12" variable="u" concept="university" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_bio_fillmore-4" variable="u" concept="university" />
        <mention id="GUM_bio_fillmore-12" variable="u2" concept="university" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_bio_fillmore-4" variable="d3" concept="date-entity" />
        <mention id="GUM_bio_fillmore-22" variable="d2" concept="date-entity" />
        <mention id="GUM_bio_fillmore-26" variable="t" concept="time" />
        <mention id="GUM_bio_fillmore-26" variable="d3" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_bio_fillmore-4" variable="j" concept="join-01" />
        <mention id="GUM_bio_fillmore-22" variable="m2" concept="move-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_bio_fillmore-5" variable="s" concept="syntax" />
        <mention id="GUM_bio_fillmore-16" variable="s" concept="syntax" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_bio_fillmore-10" variable="c2" concept="country" />
        <implicitrole id="GUM_bio_fillmore-12" parentvariable="r" parentconcept="return-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_bio_fillmore-11" variable="g" concept="girl" />
        <implicitrole id="GUM_bio_fillmore-11" parentvariable="t" parentconcept="teach-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_bio_fillmore-13" variable="g2" concept="grammar" />
        <mention id="GUM_bio_fillmore-21" variable="g" concept="grammar" />
        <mention id="GUM_bio_fillmore-30" variable="g" concept="grammar" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_bio_fillmore-14" variable="d" concept="date-entity" />
        <mention id="GUM_bio_fillmore-16" variable="t3" concept="time" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_bio_fillmore-15" variable="i" concept="idea" />
        <mention id="GUM_bio_fillmore-16" variable="p" concept="principle" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_bio_fillmore-17" variable="l" concept="linguistics" />
        <mention id="GUM_bio_fillmore-34" variable="l" concept="linguistics" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_bio_fillmore-18" variable="s" concept="semantics" />
        <mention id="GUM_bio_fillmore-27" variable="s" concept="semantics" />
        <mention id="GUM_bio_fillmore-29" variable="s" concept="semantics" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_bio_fillmore-18" variable="g" concept="grammar" />
        <mention id="GUM_bio_fillmore-29" variable="g" concept="grammar" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_bio_fillmore-18" variable="r" concept="role" />
        <mention id="GUM_bio_fillmore-27" variable="r" concept="role" />
        <mention id="GUM_bio_fillmore-29" variable="r" concept="role" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_bio_fillmore-19" variable="t" concept="theory" />
        <mention id="GUM_bio_fillmore-22" variable="t" concept="theory" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_bio_fillmore-19" variable="p2" concept="publication" />
        <mention id="GUM_bio_fillmore-21" variable="p3" concept="paper" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_bio_fillmore-20" variable="a" concept="act-02" />
        <implicitrole id="GUM_bio_fillmore-21" parentvariable="p2" parentconcept="participate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_bio_fillmore-20" variable="a2" concept="and" />
        <mention id="GUM_bio_fillmore-21" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_bio_fillmore-22" variable="t3" concept="theory" />
        <mention id="GUM_bio_fillmore-25" variable="s2" concept="semantics" />
        <mention id="GUM_bio_fillmore-39" variable="s" concept="semantic" />
        <mention id="GUM_bio_fillmore-43" variable="s2" concept="semantics" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_bio_fillmore-23" variable="e2" concept="event" />
        <mention id="GUM_bio_fillmore-24" variable="e2" concept="event" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_bio_fillmore-24" variable="l" concept="language" />
        <mention id="GUM_bio_fillmore-29" variable="l" concept="language" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_bio_fillmore-28" variable="c" concept="collaborate-01" />
        <mention id="GUM_bio_fillmore-29" variable="w" concept="work-01" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_bio_fillmore-28" variable="p" concept="person" />
        <mention id="GUM_bio_fillmore-31" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_bio_fillmore-28" variable="t" concept="theory" />
        <mention id="GUM_bio_fillmore-29" variable="t2" concept="theory" />
        <mention id="GUM_bio_fillmore-30" variable="t" concept="theory" />
        <mention id="GUM_bio_fillmore-32" variable="t2" concept="theory" />
        <mention id="GUM_bio_fillmore-33" variable="g" concept="grammar" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_bio_fillmore-31" variable="w" concept="work-12" />
        <mention id="GUM_bio_fillmore-31" variable="b" concept="book" />
        <mention id="GUM_bio_fillmore-32" variable="p" concept="paper" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_bio_fillmore-38" variable="p" concept="publication" />
        <mention id="GUM_bio_fillmore-43" variable="t" concept="thing" />
        <mention id="GUM_bio_fillmore-44" variable="p" concept="publication" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_bio_fillmore-39" variable="p2" concept="person" />
        <implicitrole id="GUM_bio_fillmore-39" parentvariable="a" parentconcept="analyze-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_bio_fillmore-40" variable="t" concept="they" />
        <mention id="GUM_bio_fillmore-41" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_bio_fillmore-41" variable="s" concept="sentence" />
        <mention id="GUM_bio_fillmore-43" variable="s3" concept="sentence" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_bio_fillmore-41" variable="c" concept="company" />
        <mention id="GUM_bio_fillmore-43" variable="c2" concept="corpus" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_bio_fillmore-42" variable="o" concept="organization" />
        <mention id="GUM_bio_fillmore-43" variable="t6" concept="there" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
