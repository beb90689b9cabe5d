<document>
  <sentences docid="GUM_academic_replication">
    <amr id="GUM_academic_replication-1" order="1" />
    <amr id="GUM_academic_replication-2" order="2" />
    <amr id="GUM_academic_replication-3" order="3" />
    <amr id="GUM_academic_replication-4" order="4" />
    <amr id="GUM_academic_replication-5" order="5" />
    <amr id="GUM_academic_replication-6" order="6" />
    <amr id="GUM_academic_replication-7" order="7" />
    <amr id="GUM_academic_replication-8" order="8" />
    <amr id="GUM_academic_replication-9" order="9" />
    <amr id="GUM_academic_replication-10" order="10" />
    <amr id="GUM_academic_replication-11" order="11" />
    <amr id="GUM_academic_replication-12" order="12" />
    <amr id="GUM_academic_replication-13" order="13" />
    <amr id="GUM_academic_replication-14" order="14" />
    <amr id="GUM_academic_replication-15" order="15" />
    <amr id="GUM_academic_replication-16" order="16" />
    <amr id="GUM_academic_replication-17" order="17" />
    <amr id="GUM_academic_replication-18" order="18" />
    <amr id="GUM_academic_replication-19" order="19" />
    <amr id="GUM_academic_replication-20" order="20" />
    <amr id="GUM_academic_replication-21" order="21" />
    <amr id="GUM_academic_replication-22" order="22" />
    <amr id="GUM_academic_replication-23" order="23" />
    <amr id="GUM_academic_replication-24" order="24" />
    <amr id="GUM_academic_replication-25" order="25" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_academic_replication-1" variable="r" concept="replicate-01" />
        <mention id="GUM_academic_replication-25" variable="r2" concept="research-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_academic_replication-1" variable="l" concept="language" />
        <mention id="GUM_academic_replication-6" variable="l" concept="language" />
        <mention id="GUM_academic_replication-6" variable="t" concept="thing" />
        <mention id="GUM_academic_replication-8" variable="t" concept="thing" />
        <mention id="GUM_academic_replication-15" variable="p3" concept="protein" />
        <mention id="GUM_academic_replication-16" variable="p4" concept="protein" />
        <mention id="GUM_academic_replication-17" variable="p3" concept="protein" />
        <mention id="GUM_academic_replication-19" variable="t" concept="thing" />
        <mention id="GUM_academic_replication-21" variable="p3" concept="protein" />
        <mention id="GUM_academic_replication-21" variable="p2" concept="protein" />
        <mention id="GUM_academic_replication-25" variable="p3" concept="protein" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_academic_replication-1" variable="r2" concept="research-01" />
        <mention id="GUM_academic_replication-2" variable="f" concept="field" />
        <mention id="GUM_academic_replication-6" variable="f2" concept="field" />
        <mention id="GUM_academic_replication-8" variable="r2" concept="research-01" />
        <mention id="GUM_academic_replication-15" variable="f" concept="field" />
        <mention id="GUM_academic_replication-15" variable="r4" concept="research-01" />
        <mention id="GUM_academic_replication-16" variable="r" concept="research-01" />
        <mention id="GUM_academic_replication-17" variable="f" concept="field" />
        <mention id="GUM_academic_replication-19" variable="r4" concept="research-01" />
        <mention id="GUM_academic_replication-21" variable="r3" concept="research-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_academic_replication-2" variable="r" concept="review-01" />
        <mention id="GUM_academic_replication-18" variable="a2" concept="and" />
        <mention id="GUM_academic_replication-23" variable="r2" concept="review-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_academic_replication-2" variable="r2" concept="recommend-01" />
        <mention id="GUM_academic_replication-23" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_academic_replication-3" variable="r" concept="replicate-01" />
        <mention id="GUM_academic_replication-4" variable="r" concept="replicate-01" />
        <mention id="GUM_academic_replication-6" variable="r" concept="replicate-01" />
        <mention id="GUM_academic_replication-6" variable="r3" concept="replicate-01" />
        <mention id="GUM_academic_replication-6" variable="r6" concept="replicate-01" />
        <mention id="GUM_academic_replication-7" variable="r" concept="replicate-01" />
        <mention id="GUM_academic_replication-8" variable="r" concept="replicate-01" />
        <mention id="GUM_academic_replication-9" variable="r" concept="replicate-01" />
        <mention id="GUM_academic_replication-10" variable="r" concept="replicate-01" />
        <mention id="GUM_academic_replication-11" variable="r2" concept="replicate-01" />
        <mention id="GUM_academic_replication-12" variable="r5" concept="replicate-01" />
        <mention id="GUM_academic_replication-12" variable="r3" concept="replicate-01" />
        <mention id="GUM_academic_replication-12" variable="r8" concept="replicate-01" />
        <mention id="GUM_academic_replication-14" variable="r" concept="replicate-01" />
        <mention id="GUM_academic_replication-15" variable="r2" concept="replicate-01" />
        <mention id="GUM_academic_replication-15" variable="r3" concept="replicate-01" />
        <mention id="GUM_academic_replication-15" variable="r" concept="replicate-01" />
        <mention id="GUM_academic_replication-16" variable="r2" concept="replicate-01" />
        <mention id="GUM_academic_replication-16" variable="r4" concept="replicate-01" />
        <mention id="GUM_academic_replication-17" variable="r2" concept="replicate-01" />
        <mention id="GUM_academic_replication-17" variable="r3" concept="replicate-01" />
        <mention id="GUM_academic_replication-19" variable="r3" concept="replicate-01" />
        <mention id="GUM_academic_replication-20" variable="r3" concept="replicate-01" />
        <mention id="GUM_academic_replication-20" variable="r5" concept="replicate-01" />
        <mention id="GUM_academic_replication-20" variable="r7" concept="replicate-01" />
        <mention id="GUM_academic_replication-21" variable="r2" concept="replicate-01" />
        <mention id="GUM_academic_replication-23" variable="r" concept="replicate-01" />
        <mention id="GUM_academic_replication-25" variable="r" concept="replicate-01" />
        <mention id="GUM_academic_replication-25" variable="r3" concept="replicate-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_academic_replication-3" variable="s" concept="study-01" />
        <mention id="GUM_academic_replication-4" variable="s2" concept="study-01" />
        <implicitrole id="GUM_academic_replication-4" parentvariable="u" parentconcept="use-01" argument="ARG0" />
        <mention id="GUM_academic_replication-5" variable="t" concept="they" />
        <mention id="GUM_academic_replication-7" variable="s" concept="study-01" />
        <mention id="GUM_academic_replication-20" variable="s" concept="study" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_academic_replication-4" variable="s3" concept="study-01" />
        <implicitrole id="GUM_academic_replication-4" parentvariable="f" parentconcept="find-01" argument="ARG0" />
        <mention id="GUM_academic_replication-5" variable="s2" concept="study-01" />
        <implicitrole id="GUM_academic_replication-5" parentvariable="f" parentconcept="find-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_academic_replication-4" variable="t3" concept="thing" />
        <mention id="GUM_academic_replication-5" variable="t3" concept="thing" />
        <mention id="GUM_academic_replication-12" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_academic_replication-6" variable="i2" concept="important-01" />
        <mention id="GUM_academic_replication-15" variable="i" concept="important-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_academic_replication-6" variable="c" concept="call-03" />
        <mention id="GUM_academic_replication-6" variable="c2" concept="call-02" />
        <mention id="GUM_academic_replication-7" variable="c" concept="call-03" />
        <mention id="GUM_academic_replication-11" variable="c3" concept="call-02" />
        <mention id="GUM_academic_replication-15" variable="c2" concept="call-03" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_academic_replication-6" variable="r2" concept="research-01" />
        <mention id="GUM_academic_replication-11" variable="r" concept="research-01" />
        <mention id="GUM_academic_replication-12" variable="r4" concept="research-01" />
        <mention id="GUM_academic_replication-12" variable="r2" concept="research-01" />
        <mention id="GUM_academic_replication-17" variable="r" concept="research-01" />
        <mention id="GUM_academic_replication-19" variable="r2" concept="research-01" />
        <mention id="GUM_academic_replication-20" variable="r2" concept="research-01" />
        <mention id="GUM_academic_replication-20" variable="r4" concept="research-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_academic_replication-6" variable="c3" concept="commentary" />
        <mention id="GUM_academic_replication-11" variable="c4" concept="commentary" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_academic_replication-6" variable="p2" concept="person" />
        <mention id="GUM_academic_replication-16" variable="p5" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_academic_replication-6" variable="d" concept="date-entity" />
        <mention id="GUM_academic_replication-9" variable="d5" concept="date-entity" />
        <mention id="GUM_academic_replication-10" variable="d2" concept="date-entity" />
        <mention id="GUM_academic_replication-16" variable="d5" concept="date-entity" />
        <mention id="GUM_academic_replication-16" variable="d6" concept="date-entity" />
        <mention id="GUM_academic_replication-16" variable="d7" concept="date-entity" />
        <mention id="GUM_academic_replication-23" variable="d8" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_academic_replication-6" variable="d2" concept="date-entity" />
        <mention id="GUM_academic_replication-10" variable="d5" concept="date-entity" />
        <mention id="GUM_academic_replication-16" variable="d3" concept="date-entity" />
        <mention id="GUM_academic_replication-23" variable="d9" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_academic_replication-8" variable="d2" concept="date-entity" />
        <mention id="GUM_academic_replication-9" variable="d" concept="date-entity" />
        <mention id="GUM_academic_replication-14" variable="d" concept="date-entity" />
        <mention id="GUM_academic_replication-23" variable="d6" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_academic_replication-8" variable="p3" concept="person" />
        <mention id="GUM_academic_replication-23" variable="c2" concept="company" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_academic_replication-8" variable="d4" concept="date-entity" />
        <mention id="GUM_academic_replication-10" variable="d4" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_academic_replication-8" variable="d5" concept="date-entity" />
        <mention id="GUM_academic_replication-9" variable="d6" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_academic_replication-9" variable="d4" concept="date-entity" />
        <mention id="GUM_academic_replication-9" variable="d2" concept="date-entity" />
        <mention id="GUM_academic_replication-9" variable="d7" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_academic_replication-9" variable="p3" concept="psychology" />
        <mention id="GUM_academic_replication-10" variable="p" concept="psychology" />
        <mention id="GUM_academic_replication-19" variable="p" concept="psychology" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_academic_replication-10" variable="m" concept="metascience" />
        <mention id="GUM_academic_replication-10" variable="s3" concept="study-01" />
        <mention id="GUM_academic_replication-11" variable="m" concept="metascience" />
        <mention id="GUM_academic_replication-19" variable="m" concept="metascience" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_academic_replication-10" variable="s4" concept="science" />
        <mention id="GUM_academic_replication-13" variable="s2" concept="science" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_academic_replication-10" variable="e2" concept="educate-01" />
        <mention id="GUM_academic_replication-19" variable="e" concept="educate-01" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_academic_replication-11" variable="c2" concept="crisis" />
        <mention id="GUM_academic_replication-12" variable="c2" concept="crisis" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_academic_replication-12" variable="c" concept="concern-01" />
        <mention id="GUM_academic_replication-13" variable="c" concept="concern-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_academic_replication-12" variable="a2" concept="amount" />
        <mention id="GUM_academic_replication-16" variable="r3" concept="rate" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_academic_replication-12" variable="q" concept="quality" />
        <mention id="GUM_academic_replication-16" variable="q" concept="quality" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_academic_replication-13" variable="w2" concept="we" />
        <mention id="GUM_academic_replication-15" variable="w" concept="we" />
        <implicitrole id="GUM_academic_replication-18" parentvariable="s" parentconcept="study-01" argument="ARG0" />
        <implicitrole id="GUM_academic_replication-22" parentvariable="d2" parentconcept="design-01" argument="ARG0" />
        <mention id="GUM_academic_replication-23" variable="w" concept="we" />
        <implicitrole id="GUM_academic_replication-23" parentvariable="r3" parentconcept="recommend-01" argument="ARG0" />
        <implicitrole id="GUM_academic_replication-23" parentvariable="c" parentconcept="carry-out-03" argument="ARG0" />
        <mention id="GUM_academic_replication-24" variable="w" concept="we" />
        <mention id="GUM_academic_replication-25" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_academic_replication-15" variable="s" concept="study-01" />
        <mention id="GUM_academic_replication-16" variable="s" concept="study-01" />
        <mention id="GUM_academic_replication-17" variable="s2" concept="study-01" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_academic_replication-16" variable="p3" concept="perceive-01" />
        <mention id="GUM_academic_replication-16" variable="p16" concept="perceive-01" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_academic_replication-17" variable="e" concept="establish-01" />
        <mention id="GUM_academic_replication-18" variable="g" concept="gap" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_academic_replication-19" variable="r" concept="review-01" />
        <mention id="GUM_academic_replication-20" variable="r" concept="review-01" />
        <mention id="GUM_academic_replication-22" variable="r" concept="review-01" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_academic_replication-20" variable="t" concept="theme" />
        <mention id="GUM_academic_replication-21" variable="i2" concept="issue-02" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_academic_replication-20" variable="s2" concept="study" />
        <implicitrole id="GUM_academic_replication-20" parentvariable="f" parentconcept="find-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_academic_replication-20" variable="t2" concept="thing" />
        <mention id="GUM_academic_replication-24" variable="t3" concept="thing" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_academic_replication-21" variable="r" concept="review-01" />
        <mention id="GUM_academic_replication-22" variable="r3" concept="review-01" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_academic_replication-23" variable="w2" concept="work-01" />
        <mention id="GUM_academic_replication-25" variable="s" concept="study-01" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_academic_replication-23" variable="p" concept="person" />
        <mention id="GUM_academic_replication-23" variable="p6" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
