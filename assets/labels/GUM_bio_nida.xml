<document>
  <sentences docid="GUM_bio_nida">
    <amr id="GUM_bio_nida-1" order="1" />
    <amr id="GUM_bio_nida-2" order="2" />
    <amr id="GUM_bio_nida-3" order="3" />
    <amr id="GUM_bio_nida-4" order="4" />
    <amr id="GUM_bio_nida-5" order="5" />
    <amr id="GUM_bio_nida-6" order="6" />
    <amr id="GUM_bio_nida-7" order="7" />
    <amr id="GUM_bio_nida-8" order="8" />
    <amr id="GUM_bio_nida-9" order="9" />
    <amr id="GUM_bio_nida-10" order="10" />
    <amr id="GUM_bio_nida-11" order="11" />
    <amr id="GUM_bio_nida-12" order="12" />
    <amr id="GUM_bio_nida-13" order="13" />
    <amr id="GUM_bio_nida-14" order="14" />
    <amr id="GUM_bio_nida-15" order="15" />
    <amr id="GUM_bio_nida-16" order="16" />
    <amr id="GUM_bio_nida-17" order="17" />
    <amr id="GUM_bio_nida-18" order="18" />
    <amr id="GUM_bio_nida-19" order="19" />
    <amr id="GUM_bio_nida-20" order="20" />
    <amr id="GUM_bio_nida-21" order="21" />
    <amr id="GUM_bio_nida-22" order="22" />
    <amr id="GUM_bio_nida-23" order="23" />
    <amr id="GUM_bio_nida-24" order="24" />
    <amr id="GUM_bio_nida-25" order="25" />
    <amr id="GUM_bio_nida-26" order="26" />
    <amr id="GUM_bio_nida-27" order="27" />
    <amr id="GUM_bio_nida-28" order="28" />
    <amr id="GUM_bio_nida-29" order="29" />
    <amr id="GUM_bio_nida-30" order="30" />
    <amr id="GUM_bio_nida-31" order="31" />
    <amr id="GUM_bio_nida-32" order="32" />
    <amr id="GUM_bio_nida-33" order="33" />
    <amr id="GUM_bio_nida-34" order="34" />
    <amr id="GUM_bio_nida-35" order="35" />
    <amr id="GUM_bio_nida-36" order="36" />
    <amr id="GUM_bio_nida-37" order="37" />
    <amr id="GUM_bio_nida-38" order="38" />
    <amr id="GUM_bio_nida-39" order="39" />
    <amr id="GUM_bio_nida-40" order="40" />
    <amr id="GUM_bio_nida-41" order="41" />
    <amr id="GUM_bio_nida-42" order="42" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_bio_nida-1" variable="p" concept="person" />
        <mention id="GUM_bio_nida-2" variable="p" concept="person" />
        <mention id="GUM_bio_nida-4" variable="p" concept="person" />
        <mention id="GUM_bio_nida-5" variable="h" concept="he" />
        <implicitrole id="GUM_bio_nida-5" parentvariable="c" parentconcept="call-03" argument="ARG2" />
        <mention id="GUM_bio_nida-6" variable="h" concept="he" />
        <mention id="GUM_bio_nida-7" variable="h" concept="he" />
        <mention id="GUM_bio_nida-8" variable="h" concept="he" />
        <mention id="GUM_bio_nida-9" variable="p" concept="person" />
        <mention id="GUM_bio_nida-10" variable="p" concept="person" />
        <mention id="GUM_bio_nida-11" variable="h" concept="he" />
        <mention id="GUM_bio_nida-12" variable="p" concept="person" />
        <mention id="GUM_bio_nida-13" variable="p" concept="person" />
        <mention id="GUM_bio_nida-14" variable="h" concept="he" />
        <mention id="GUM_bio_nida-15" variable="h" concept="he" />
        <mention id="GUM_bio_nida-16" variable="h" concept="he" />
        <mention id="GUM_bio_nida-17" variable="p" concept="person" />
        <mention id="GUM_bio_nida-18" variable="h" concept="he" />
        <mention id="GUM_bio_nida-20" variable="p2" concept="person" />
        <mention id="GUM_bio_nida-21" variable="h" concept="he" />
        <implicitrole id="GUM_bio_nida-21" parentvariable="a" parentconcept="analyze-01" argument="ARG0" />
        <mention id="GUM_bio_nida-22" variable="h" concept="he" />
        <mention id="GUM_bio_nida-24" variable="h" concept="he" />
        <mention id="GUM_bio_nida-26" variable="p" concept="person" />
        <mention id="GUM_bio_nida-28" variable="p" concept="person" />
        <mention id="GUM_bio_nida-29" variable="p" concept="person" />
        <implicitrole id="GUM_bio_nida-29" parentvariable="e" parentconcept="elaborate-01" argument="ARG0" />
        <mention id="GUM_bio_nida-32" variable="p" concept="person" />
        <mention id="GUM_bio_nida-36" variable="p" concept="person" />
        <implicitrole id="GUM_bio_nida-36" parentvariable="r" parentconcept="remind-01" argument="ARG0" />
        <mention id="GUM_bio_nida-37" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_bio_nida-2" variable="d2" concept="date-entity" />
        <mention id="GUM_bio_nida-4" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_bio_nida-2" variable="d3" concept="date-entity" />
        <mention id="GUM_bio_nida-18" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_bio_nida-2" variable="b" concept="book" />
        <mention id="GUM_bio_nida-7" variable="b" concept="book" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_bio_nida-2" variable="t2" concept="translate-01" />
        <mention id="GUM_bio_nida-7" variable="t3" concept="translate-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_bio_nida-2" variable="e" concept="equivalence" />
        <mention id="GUM_bio_nida-24" variable="e" concept="equivalence" />
        <mention id="GUM_bio_nida-24" variable="e2" concept="equivalence" />
        <mention id="GUM_bio_nida-28" variable="e" concept="equivalence" />
        <mention id="GUM_bio_nida-38" variable="e2" concept="equivalence" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_bio_nida-2" variable="t" concept="theory" />
        <mention id="GUM_bio_nida-28" variable="t" concept="theory" />
        <mention id="GUM_bio_nida-29" variable="t2" concept="theory" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_bio_nida-2" variable="l" concept="language" />
        <mention id="GUM_bio_nida-20" variable="t2" concept="translate-01" />
        <mention id="GUM_bio_nida-24" variable="t2" concept="translate-01" />
        <mention id="GUM_bio_nida-26" variable="t" concept="translate-01" />
        <mention id="GUM_bio_nida-32" variable="t" concept="translate-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_bio_nida-6" variable="g" concept="graduate-01" />
        <mention id="GUM_bio_nida-7" variable="g" concept="graduate-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_bio_nida-8" variable="t" concept="time" />
        <mention id="GUM_bio_nida-9" variable="p2" concept="period" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_bio_nida-8" variable="e" concept="ethnic-group" />
        <implicitrole id="GUM_bio_nida-8" parentvariable="m" parentconcept="minister-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_bio_nida-8" variable="s2" concept="state" />
        <implicitrole id="GUM_bio_nida-8" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_bio_nida-9" variable="o" concept="organization" />
        <implicitrole id="GUM_bio_nida-9" parentvariable="f" parentconcept="found-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_bio_nida-10" variable="d2" concept="date-entity" />
        <mention id="GUM_bio_nida-11" variable="y" concept="year" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_bio_nida-11" variable="w" concept="worship-place" />
        <implicitrole id="GUM_bio_nida-11" parentvariable="f2" parentconcept="found-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_bio_nida-11" variable="p2" concept="person" />
        <implicitrole id="GUM_bio_nida-11" parentvariable="r" parentconcept="resign-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_bio_nida-13" variable="d" concept="degree" />
        <mention id="GUM_bio_nida-21" variable="d" concept="degree" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_bio_nida-13" variable="l" concept="linguistics" />
        <mention id="GUM_bio_nida-20" variable="l" concept="linguistics" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_bio_nida-17" variable="c4" concept="city" />
        <mention id="GUM_bio_nida-18" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_bio_nida-20" variable="t" concept="theory" />
        <mention id="GUM_bio_nida-24" variable="t" concept="theory" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_bio_nida-22" variable="b" concept="book" />
        <mention id="GUM_bio_nida-23" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_bio_nida-26" variable="a" concept="analyze-01" />
        <implicitrole id="GUM_bio_nida-26" parentvariable="h" parentconcept="help-01" argument="ARG0" />
        <mention id="GUM_bio_nida-27" variable="t3" concept="technique" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_bio_nida-26" variable="b" concept="bachelor" />
        <mention id="GUM_bio_nida-27" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_bio_nida-28" variable="t2" concept="text" />
        <mention id="GUM_bio_nida-28" variable="t3" concept="text" />
        <mention id="GUM_bio_nida-42" variable="c2" concept="context" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_bio_nida-29" variable="p3" concept="possible-01" />
        <implicitrole id="GUM_bio_nida-30" parentvariable="i" parentconcept="infer-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_bio_nida-31" variable="o" concept="original" />
        <mention id="GUM_bio_nida-41" variable="o2" concept="original" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_bio_nida-33" variable="m4" concept="message" />
        <mention id="GUM_bio_nida-34" variable="m" concept="message" />
        <mention id="GUM_bio_nida-39" variable="m" concept="message" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_bio_nida-33" variable="c2" concept="content" />
        <mention id="GUM_bio_nida-34" variable="c" concept="content" />
        <mention id="GUM_bio_nida-39" variable="c" concept="content" />
        <mention id="GUM_bio_nida-41" variable="c2" concept="content" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_bio_nida-33" variable="f" concept="form" />
        <mention id="GUM_bio_nida-34" variable="f" concept="form" />
        <mention id="GUM_bio_nida-39" variable="f2" concept="form" />
        <mention id="GUM_bio_nida-41" variable="f2" concept="form" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_bio_nida-34" variable="a3" concept="and" />
        <mention id="GUM_bio_nida-39" variable="a2" concept="and" />
        <mention id="GUM_bio_nida-41" variable="a2" concept="and" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_bio_nida-34" variable="p3" concept="person" />
        <mention id="GUM_bio_nida-36" variable="o2" concept="one" />
        <mention id="GUM_bio_nida-41" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_bio_nida-34" variable="p4" concept="person" />
        <implicitrole id="GUM_bio_nida-34" parentvariable="g" parentconcept="give-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_bio_nida-37" variable="t" concept="type" />
        <mention id="GUM_bio_nida-38" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_bio_nida-38" variable="e" concept="equivalence" />
        <implicitrole id="GUM_bio_nida-39" parentvariable="f" parentconcept="focus-01" argument="ARG0" />
        <mention id="GUM_bio_nida-41" variable="e" concept="equivalence" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_bio_nida-40" variable="t" concept="translate-01" />
        <mention id="GUM_bio_nida-41" variable="t4" concept="translate-01" />
        <mention id="GUM_bio_nida-42" variable="t" concept="translate-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
