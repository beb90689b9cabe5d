<document>
  <sentences docid="GUM_bio_jerome">
    <amr id="GUM_bio_jerome-1" order="1" />
    <amr id="GUM_bio_jerome-2" order="2" />
    <amr id="GUM_bio_jerome-3" order="3" />
    <amr id="GUM_bio_jerome-4" order="4" />
    <amr id="GUM_bio_jerome-5" order="5" />
    <amr id="GUM_bio_jerome-6" order="6" />
    <amr id="GUM_bio_jerome-7" order="7" />
    <amr id="GUM_bio_jerome-8" order="8" />
    <amr id="GUM_bio_jerome-9" order="9" />
    <amr id="GUM_bio_jerome-10" order="10" />
    <amr id="GUM_bio_jerome-11" order="11" />
    <amr id="GUM_bio_jerome-12" order="12" />
    <amr id="GUM_bio_jerome-13" order="13" />
    <amr id="GUM_bio_jerome-14" order="14" />
    <amr id="GUM_bio_jerome-15" order="15" />
    <amr id="GUM_bio_jerome-16" order="16" />
    <amr id="GUM_bio_jerome-17" order="17" />
    <amr id="GUM_bio_jerome-18" order="18" />
    <amr id="GUM_bio_jerome-19" order="19" />
    <amr id="GUM_bio_jerome-20" order="20" />
    <amr id="GUM_bio_jerome-21" order="21" />
    <amr id="GUM_bio_jerome-22" order="22" />
    <amr id="GUM_bio_jerome-23" order="23" />
    <amr id="GUM_bio_jerome-24" order="24" />
    <amr id="GUM_bio_jerome-25" order="25" />
    <amr id="GUM_bio_jerome-26" order="26" />
    <amr id="GUM_bio_jerome-27" order="27" />
    <amr id="GUM_bio_jerome-28" order="28" />
    <amr id="GUM_bio_jerome-29" order="29" />
    <amr id="GUM_bio_jerome-30" order="30" />
    <amr id="GUM_bio_jerome-31" order="31" />
    <amr id="GUM_bio_jerome-32" order="32" />
    <amr id="GUM_bio_jerome-33" order="33" />
    <amr id="GUM_bio_jerome-34" order="34" />
    <amr id="GUM_bio_jerome-35" order="35" />
    <amr id="GUM_bio_jerome-36" order="36" />
    <amr id="GUM_bio_jerome-37" order="37" />
    <amr id="GUM_bio_jerome-38" order="38" />
    <amr id="GUM_bio_jerome-39" order="39" />
    <amr id="GUM_bio_jerome-40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_bio_jerome-1" variable="p" concept="person" />
        <mention id="GUM_bio_jerome-2" variable="p" concept="person" />
        <mention id="GUM_bio_jerome-3" variable="h" concept="he" />
        <mention id="GUM_bio_jerome-4" variable="h" concept="he" />
        <mention id="GUM_bio_jerome-5" variable="h" concept="he" />
        <mention id="GUM_bio_jerome-6" variable="p" concept="person" />
        <mention id="GUM_bio_jerome-7" variable="h" concept="he" />
        <mention id="GUM_bio_jerome-8" variable="h" concept="he" />
        <mention id="GUM_bio_jerome-9" variable="p" concept="person" />
        <mention id="GUM_bio_jerome-10" variable="h" concept="he" />
        <mention id="GUM_bio_jerome-12" variable="p" concept="person" />
        <mention id="GUM_bio_jerome-13" variable="h" concept="he" />
        <mention id="GUM_bio_jerome-14" variable="h" concept="he" />
        <mention id="GUM_bio_jerome-14" variable="p5" concept="person" />
        <implicitrole id="GUM_bio_jerome-14" parentvariable="s2" parentconcept="study-01" argument="ARG0" />
        <mention id="GUM_bio_jerome-15" variable="h" concept="he" />
        <mention id="GUM_bio_jerome-16" variable="p" concept="person" />
        <mention id="GUM_bio_jerome-17" variable="p" concept="person" />
        <mention id="GUM_bio_jerome-18" variable="h" concept="he" />
        <mention id="GUM_bio_jerome-19" variable="h2" concept="he" />
        <implicitrole id="GUM_bio_jerome-19" parentvariable="e" parentconcept="experience-01" argument="ARG0" />
        <implicitrole id="GUM_bio_jerome-19" parentvariable="t2" parentconcept="terror-02" argument="ARG1" />
        <mention id="GUM_bio_jerome-20" variable="i" concept="i" />
        <mention id="GUM_bio_jerome-22" variable="i" concept="i" />
        <mention id="GUM_bio_jerome-24" variable="p" concept="person" />
        <implicitrole id="GUM_bio_jerome-24" parentvariable="q" parentconcept="quote-01" argument="ARG0" />
        <mention id="GUM_bio_jerome-25" variable="p" concept="person" />
        <implicitrole id="GUM_bio_jerome-26" parentvariable="c" parentconcept="convert-01" argument="ARG1" />
        <mention id="GUM_bio_jerome-27" variable="p" concept="person" />
        <mention id="GUM_bio_jerome-28" variable="h" concept="he" />
        <mention id="GUM_bio_jerome-29" variable="h" concept="he" />
        <mention id="GUM_bio_jerome-30" variable="h" concept="he" />
        <mention id="GUM_bio_jerome-31" variable="p" concept="person" />
        <mention id="GUM_bio_jerome-32" variable="h" concept="he" />
        <mention id="GUM_bio_jerome-33" variable="h2" concept="he" />
        <implicitrole id="GUM_bio_jerome-33" parentvariable="i2" parentconcept="ill-01" argument="ARG1" />
        <mention id="GUM_bio_jerome-34" variable="h" concept="he" />
        <mention id="GUM_bio_jerome-36" variable="p" concept="person" />
        <mention id="GUM_bio_jerome-37" variable="h" concept="he" />
        <mention id="GUM_bio_jerome-38" variable="h" concept="he" />
        <mention id="GUM_bio_jerome-39" variable="h" concept="he" />
        <mention id="GUM_bio_jerome-40" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_bio_jerome-2" variable="l2" concept="language" />
        <mention id="GUM_bio_jerome-4" variable="l" concept="language" />
        <mention id="GUM_bio_jerome-16" variable="l2" concept="language" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_bio_jerome-2" variable="l" concept="language" />
        <mention id="GUM_bio_jerome-16" variable="l3" concept="language" />
        <mention id="GUM_bio_jerome-40" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_bio_jerome-3" variable="c2" concept="city" />
        <mention id="GUM_bio_jerome-12" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_bio_jerome-3" variable="b" concept="bear-02" />
        <mention id="GUM_bio_jerome-12" variable="b" concept="bear-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_bio_jerome-4" variable="t" concept="translate-01" />
        <mention id="GUM_bio_jerome-4" variable="b2" concept="book" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_bio_jerome-4" variable="b" concept="book" />
        <mention id="GUM_bio_jerome-34" variable="b" concept="book" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_bio_jerome-6" variable="c2" concept="city" />
        <mention id="GUM_bio_jerome-14" variable="c" concept="city" />
        <mention id="GUM_bio_jerome-17" variable="c5" concept="city" />
        <mention id="GUM_bio_jerome-25" variable="c4" concept="city" />
        <mention id="GUM_bio_jerome-29" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_bio_jerome-6" variable="r" concept="religious-group" />
        <mention id="GUM_bio_jerome-25" variable="r" concept="religious-group" />
        <mention id="GUM_bio_jerome-26" variable="r" concept="religious-group" />
        <mention id="GUM_bio_jerome-28" variable="r" concept="religious-group" />
        <mention id="GUM_bio_jerome-30" variable="r" concept="religious-group" />
        <mention id="GUM_bio_jerome-38" variable="r2" concept="religious-group" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_bio_jerome-7" variable="f" concept="focus-01" />
        <mention id="GUM_bio_jerome-8" variable="f" concept="focus-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_bio_jerome-14" variable="p" concept="person" />
        <mention id="GUM_bio_jerome-29" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_bio_jerome-14" variable="s2" concept="study-01" />
        <mention id="GUM_bio_jerome-15" variable="s" concept="study-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_bio_jerome-15" variable="p" concept="person" />
        <implicitrole id="GUM_bio_jerome-16" parentvariable="l" parentconcept="learn-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_bio_jerome-18" variable="v" concept="visit-01" />
        <mention id="GUM_bio_jerome-19" variable="e" concept="experience-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_bio_jerome-18" variable="c" concept="catacomb" />
        <mention id="GUM_bio_jerome-20" variable="c" concept="crypt" />
        <implicitrole id="GUM_bio_jerome-21" parentvariable="e" parentconcept="enter-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_bio_jerome-19" variable="h" concept="hell" />
        <mention id="GUM_bio_jerome-24" variable="h3" concept="hell" />
        <mention id="GUM_bio_jerome-25" variable="h" concept="hell" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_bio_jerome-21" variable="d2" concept="darkness" />
        <mention id="GUM_bio_jerome-22" variable="n" concept="night" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_bio_jerome-22" variable="l" concept="line" />
        <mention id="GUM_bio_jerome-24" variable="q" concept="quote-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_bio_jerome-22" variable="p" concept="person" />
        <mention id="GUM_bio_jerome-24" variable="b2" concept="book" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_bio_jerome-25" variable="p2" concept="person" />
        <implicitrole id="GUM_bio_jerome-25" parentvariable="p3" parentconcept="practice-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_bio_jerome-26" variable="c" concept="convert-01" />
        <mention id="GUM_bio_jerome-28" variable="c" concept="convert-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_bio_jerome-29" variable="p3" concept="person" />
        <mention id="GUM_bio_jerome-30" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_bio_jerome-30" variable="p3" concept="person" />
        <mention id="GUM_bio_jerome-31" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_bio_jerome-31" variable="s" concept="some" />
        <mention id="GUM_bio_jerome-32" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_bio_jerome-32" variable="c" concept="city" />
        <mention id="GUM_bio_jerome-34" variable="c3" concept="city" />
        <mention id="GUM_bio_jerome-36" variable="c2" concept="city" />
        <mention id="GUM_bio_jerome-38" variable="c3" concept="city" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_bio_jerome-32" variable="i2" concept="ill-01" />
        <mention id="GUM_bio_jerome-33" variable="i2" concept="ill-01" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_bio_jerome-36" variable="t" concept="time" />
        <mention id="GUM_bio_jerome-37" variable="p" concept="period" />
        <mention id="GUM_bio_jerome-39" variable="t3" concept="time" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_bio_jerome-36" variable="d2" concept="desert" />
        <implicitrole id="GUM_bio_jerome-36" parentvariable="i" parentconcept="inhabit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_bio_jerome-38" variable="l2" concept="language" />
        <mention id="GUM_bio_jerome-39" variable="l" concept="language" />
        <mention id="GUM_bio_jerome-40" variable="l" concept="language" />
        <implicitrole id="GUM_bio_jerome-40" parentvariable="t" parentconcept="translate-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_bio_jerome-39" variable="b" concept="book" />
        <mention id="GUM_bio_jerome-40" variable="b" concept="book" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
