<document>
  <sentences docid="GUM_bio_jespersen">
    <amr id="GUM_bio_jespersen-1" order="1" />
    <amr id="GUM_bio_jespersen-2" order="2" />
    <amr id="GUM_bio_jespersen-3" order="3" />
    <amr id="GUM_bio_jespersen-4" order="4" />
    <amr id="GUM_bio_jespersen-5" order="5" />
    <amr id="GUM_bio_jespersen-6" order="6" />
    <amr id="GUM_bio_jespersen-7" order="7" />
    <amr id="GUM_bio_jespersen-8" order="8" />
    <amr id="GUM_bio_jespersen-9" order="9" />
    <amr id="GUM_bio_jespersen-10" order="10" />
    <amr id="GUM_bio_jespersen-11" order="11" />
    <amr id="GUM_bio_jespersen-12" order="12" />
    <amr id="GUM_bio_jespersen-13" order="13" />
    <amr id="GUM_bio_jespersen-14" order="14" />
    <amr id="GUM_bio_jespersen-15" order="15" />
    <amr id="GUM_bio_jespersen-16" order="16" />
    <amr id="GUM_bio_jespersen-17" order="17" />
    <amr id="GUM_bio_jespersen-18" order="18" />
    <amr id="GUM_bio_jespersen-19" order="19" />
    <amr id="GUM_bio_jespersen-20" order="20" />
    <amr id="GUM_bio_jespersen-21" order="21" />
    <amr id="GUM_bio_jespersen-22" order="22" />
    <amr id="GUM_bio_jespersen-23" order="23" />
    <amr id="GUM_bio_jespersen-24" order="24" />
    <amr id="GUM_bio_jespersen-25" order="25" />
    <amr id="GUM_bio_jespersen-26" order="26" />
    <amr id="GUM_bio_jespersen-27" order="27" />
    <amr id="GUM_bio_jespersen-28" order="28" />
    <amr id="GUM_bio_jespersen-29" order="29" />
    <amr id="GUM_bio_jespersen-30" order="30" />
    <amr id="GUM_bio_jespersen-31" order="31" />
    <amr id="GUM_bio_jespersen-32" order="32" />
    <amr id="GUM_bio_jespersen-33" order="33" />
    <amr id="GUM_bio_jespersen-34" order="34" />
    <amr id="GUM_bio_jespersen-35" order="35" />
    <amr id="GUM_bio_jespersen-36" order="36" />
    <amr id="GUM_bio_jespersen-37" order="37" />
    <amr id="GUM_bio_jespersen-38" order="38" />
    <amr id="GUM_bio_jespersen-39" order="39" />
    <amr id="GUM_bio_jespersen-40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_bio_jespersen-1" variable="p" concept="person" />
        <mention id="GUM_bio_jespersen-2" variable="p" concept="person" />
        <mention id="GUM_bio_jespersen-4" variable="p" concept="person" />
        <mention id="GUM_bio_jespersen-5" variable="h" concept="he" />
        <implicitrole id="GUM_bio_jespersen-5" parentvariable="h2" parentconcept="help-01" argument="ARG2" />
        <mention id="GUM_bio_jespersen-6" variable="h" concept="he" />
        <mention id="GUM_bio_jespersen-7" variable="h" concept="he" />
        <mention id="GUM_bio_jespersen-8" variable="h" concept="he" />
        <implicitrole id="GUM_bio_jespersen-8" parentvariable="s" parentconcept="support-01" argument="ARG1" />
        <mention id="GUM_bio_jespersen-9" variable="h" concept="he" />
        <mention id="GUM_bio_jespersen-10" variable="h" concept="he" />
        <implicitrole id="GUM_bio_jespersen-10" parentvariable="a2" parentconcept="advise-01" argument="ARG1" />
        <mention id="GUM_bio_jespersen-11" variable="h" concept="he" />
        <implicitrole id="GUM_bio_jespersen-12" parentvariable="w" parentconcept="work-01" argument="ARG0" />
        <mention id="GUM_bio_jespersen-13" variable="p" concept="person" />
        <mention id="GUM_bio_jespersen-14" variable="h" concept="he" />
        <mention id="GUM_bio_jespersen-15" variable="h" concept="he" />
        <mention id="GUM_bio_jespersen-16" variable="p" concept="person" />
        <mention id="GUM_bio_jespersen-20" variable="h" concept="he" />
        <mention id="GUM_bio_jespersen-21" variable="h" concept="he" />
        <mention id="GUM_bio_jespersen-22" variable="s" concept="someone" />
        <mention id="GUM_bio_jespersen-23" variable="h" concept="he" />
        <mention id="GUM_bio_jespersen-24" variable="h" concept="he" />
        <mention id="GUM_bio_jespersen-27" variable="p" concept="person" />
        <mention id="GUM_bio_jespersen-28" variable="h" concept="he" />
        <mention id="GUM_bio_jespersen-29" variable="h" concept="he" />
        <mention id="GUM_bio_jespersen-30" variable="h" concept="he" />
        <mention id="GUM_bio_jespersen-31" variable="p2" concept="person" />
        <mention id="GUM_bio_jespersen-34" variable="p" concept="person" />
        <mention id="GUM_bio_jespersen-35" variable="h" concept="he" />
        <implicitrole id="GUM_bio_jespersen-35" parentvariable="w" parentconcept="write-01" argument="ARG0" />
        <mention id="GUM_bio_jespersen-36" variable="p" concept="person" />
        <mention id="GUM_bio_jespersen-37" variable="h" concept="he" />
        <mention id="GUM_bio_jespersen-38" variable="h" concept="he" />
        <mention id="GUM_bio_jespersen-39" variable="p" concept="person" />
        <mention id="GUM_bio_jespersen-40" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_bio_jespersen-2" variable="l3" concept="language" />
        <mention id="GUM_bio_jespersen-15" variable="l" concept="language" />
        <mention id="GUM_bio_jespersen-22" variable="l" concept="language" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_bio_jespersen-2" variable="l2" concept="language" />
        <mention id="GUM_bio_jespersen-7" variable="l4" concept="language" />
        <mention id="GUM_bio_jespersen-10" variable="c2" concept="country" />
        <mention id="GUM_bio_jespersen-13" variable="l" concept="language" />
        <mention id="GUM_bio_jespersen-22" variable="l2" concept="language" />
        <mention id="GUM_bio_jespersen-30" variable="l" concept="language" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_bio_jespersen-2" variable="c" concept="country" />
        <mention id="GUM_bio_jespersen-5" variable="c" concept="country" />
        <mention id="GUM_bio_jespersen-8" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_bio_jespersen-6" variable="u" concept="university" />
        <implicitrole id="GUM_bio_jespersen-7" parentvariable="e" parentconcept="earn-01" argument="ARG3" />
        <mention id="GUM_bio_jespersen-13" variable="u" concept="university" />
        <implicitrole id="GUM_bio_jespersen-34" parentvariable="r2" parentconcept="retire-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_bio_jespersen-7" variable="a2" concept="and" />
        <mention id="GUM_bio_jespersen-7" variable="l3" concept="language" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_bio_jespersen-10" variable="c" concept="city" />
        <mention id="GUM_bio_jespersen-35" variable="c6" concept="city" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_bio_jespersen-10" variable="c3" concept="case-03" />
        <mention id="GUM_bio_jespersen-24" variable="c5" concept="case" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_bio_jespersen-10" variable="d2" concept="dissertation" />
        <mention id="GUM_bio_jespersen-11" variable="d2" concept="dissertation" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_bio_jespersen-14" variable="s" concept="syntax" />
        <mention id="GUM_bio_jespersen-16" variable="s2" concept="syntax" />
        <mention id="GUM_bio_jespersen-22" variable="s2" concept="syntax" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_bio_jespersen-15" variable="p" concept="protein" />
        <mention id="GUM_bio_jespersen-16" variable="r" concept="rank" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_bio_jespersen-15" variable="h2" concept="have-quant-91" />
        <mention id="GUM_bio_jespersen-17" variable="s" concept="string-entity" />
        <mention id="GUM_bio_jespersen-18" variable="t" concept="term" />
        <mention id="GUM_bio_jespersen-18" variable="n" concept="nexus" />
        <mention id="GUM_bio_jespersen-19" variable="n" concept="nexus" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_bio_jespersen-15" variable="p2" concept="paper" />
        <mention id="GUM_bio_jespersen-15" variable="a3" concept="and" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_bio_jespersen-16" variable="p4" concept="phrase" />
        <mention id="GUM_bio_jespersen-16" variable="p5" concept="phrase" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_bio_jespersen-16" variable="h" concept="hone-01" />
        <mention id="GUM_bio_jespersen-16" variable="h2" concept="hone-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_bio_jespersen-17" variable="s2" concept="sentence" />
        <mention id="GUM_bio_jespersen-17" variable="s4" concept="sentence" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_bio_jespersen-18" variable="c" concept="concept" />
        <mention id="GUM_bio_jespersen-19" variable="j" concept="junction" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_bio_jespersen-22" variable="t" concept="thing" />
        <implicitrole id="GUM_bio_jespersen-22" parentvariable="p" parentconcept="print-01" argument="ARG1" />
        <implicitrole id="GUM_bio_jespersen-22" parentvariable="p2" parentconcept="publish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_bio_jespersen-24" variable="b" concept="book" />
        <mention id="GUM_bio_jespersen-25" variable="b" concept="book" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_bio_jespersen-27" variable="c" concept="country" />
        <mention id="GUM_bio_jespersen-29" variable="c" concept="country" />
        <mention id="GUM_bio_jespersen-29" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_bio_jespersen-28" variable="u2" concept="university" />
        <mention id="GUM_bio_jespersen-39" variable="u" concept="university" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_bio_jespersen-32" variable="w2" concept="we" />
        <mention id="GUM_bio_jespersen-33" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_bio_jespersen-33" variable="w" concept="word" />
        <mention id="GUM_bio_jespersen-33" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
