<document>
  <sentences docid="GUM_news_questionnaire">
    <amr id="GUM_news_questionnaire-1" order="1" />
    <amr id="GUM_news_questionnaire-2" order="2" />
    <amr id="GUM_news_questionnaire-3" order="3" />
    <amr id="GUM_news_questionnaire-4" order="4" />
    <amr id="GUM_news_questionnaire-5" order="5" />
    <amr id="GUM_news_questionnaire-6" order="6" />
    <amr id="GUM_news_questionnaire-7" order="7" />
    <amr id="GUM_news_questionnaire-8" order="8" />
    <amr id="GUM_news_questionnaire-9" order="9" />
    <amr id="GUM_news_questionnaire-10" order="10" />
    <amr id="GUM_news_questionnaire-11" order="11" />
    <amr id="GUM_news_questionnaire-12" order="12" />
    <amr id="GUM_news_questionnaire-13" order="13" />
    <amr id="GUM_news_questionnaire-14" order="14" />
    <amr id="GUM_news_questionnaire-15" order="15" />
    <amr id="GUM_news_questionnaire-16" order="16" />
    <amr id="GUM_news_questionnaire-17" order="17" />
    <amr id="GUM_news_questionnaire-18" order="18" />
    <amr id="GUM_news_questionnaire-19" order="19" />
    <amr id="GUM_news_questionnaire-20" order="20" />
    <amr id="GUM_news_questionnaire-21" order="21" />
    <amr id="GUM_news_questionnaire-22" order="22" />
    <amr id="GUM_news_questionnaire-23" order="23" />
    <amr id="GUM_news_questionnaire-24" order="24" />
    <amr id="GUM_news_questionnaire-25" order="25" />
    <amr id="GUM_news_questionnaire-26" order="26" />
    <amr id="GUM_news_questionnaire-27" order="27" />
    <amr id="GUM_news_questionnaire-28" order="28" />
    <amr id="GUM_news_questionnaire-29" order="29" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_news_questionnaire-1" variable="p" concept="process-02" />
        <implicitrole id="GUM_news_questionnaire-14" parentvariable="r2" parentconcept="resemble-01" argument="ARG2" />
        <mention id="GUM_news_questionnaire-15" variable="i" concept="idea" />
        <mention id="GUM_news_questionnaire-15" variable="t2" concept="this" />
        <implicitrole id="GUM_news_questionnaire-15" parentvariable="r" parentconcept="recommend-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_news_questionnaire-1" variable="c" concept="country" />
        <mention id="GUM_news_questionnaire-4" variable="c" concept="country" />
        <mention id="GUM_news_questionnaire-7" variable="c" concept="country" />
        <mention id="GUM_news_questionnaire-8" variable="n2" concept="nation" />
        <implicitrole id="GUM_news_questionnaire-8" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_news_questionnaire-14" variable="c3" concept="country" />
        <implicitrole id="GUM_news_questionnaire-14" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_news_questionnaire-18" variable="c2" concept="country" />
        <mention id="GUM_news_questionnaire-22" variable="c2" concept="country" />
        <mention id="GUM_news_questionnaire-22" variable="h4" concept="here" />
        <mention id="GUM_news_questionnaire-23" variable="c3" concept="country" />
        <mention id="GUM_news_questionnaire-24" variable="c4" concept="country" />
        <mention id="GUM_news_questionnaire-29" variable="c3" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_news_questionnaire-1" variable="a" concept="asylum" />
        <implicitrole id="GUM_news_questionnaire-7" parentvariable="a3" parentconcept="apply-01" argument="ARG1" />
        <mention id="GUM_news_questionnaire-8" variable="a" concept="asylum" />
        <mention id="GUM_news_questionnaire-12" variable="a" concept="asylum" />
        <implicitrole id="GUM_news_questionnaire-13" parentvariable="c" parentconcept="claim-01" argument="ARG1" />
        <mention id="GUM_news_questionnaire-17" variable="a" concept="asylum" />
        <mention id="GUM_news_questionnaire-18" variable="a" concept="asylum" />
        <mention id="GUM_news_questionnaire-19" variable="a3" concept="asylum" />
        <mention id="GUM_news_questionnaire-23" variable="a3" concept="asylum" />
        <mention id="GUM_news_questionnaire-25" variable="a" concept="asylum" />
        <implicitrole id="GUM_news_questionnaire-28" parentvariable="c3" parentconcept="claim-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_news_questionnaire-1" variable="i" concept="interview-01" />
        <mention id="GUM_news_questionnaire-7" variable="i2" concept="interview-01" />
        <mention id="GUM_news_questionnaire-9" variable="i" concept="interview-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_news_questionnaire-1" variable="q" concept="questionnaire" />
        <mention id="GUM_news_questionnaire-7" variable="q" concept="questionnaire" />
        <mention id="GUM_news_questionnaire-8" variable="f" concept="form" />
        <mention id="GUM_news_questionnaire-10" variable="d" concept="document" />
        <mention id="GUM_news_questionnaire-11" variable="i" concept="it" />
        <mention id="GUM_news_questionnaire-12" variable="q" concept="questionnaire" />
        <implicitrole id="GUM_news_questionnaire-13" parentvariable="r3" parentconcept="respond-01" argument="ARG1" />
        <mention id="GUM_news_questionnaire-19" variable="q" concept="questionnaire" />
        <mention id="GUM_news_questionnaire-23" variable="q" concept="questionnaire" />
        <mention id="GUM_news_questionnaire-26" variable="f2" concept="form" />
        <mention id="GUM_news_questionnaire-28" variable="f2" concept="form" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_news_questionnaire-1" variable="n2" concept="nationality" />
        <mention id="GUM_news_questionnaire-7" variable="a2" concept="and" />
        <mention id="GUM_news_questionnaire-9" variable="n" concept="nationality" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_news_questionnaire-2" variable="d" concept="date-entity" />
        <mention id="GUM_news_questionnaire-7" variable="t" concept="today" />
        <mention id="GUM_news_questionnaire-14" variable="t2" concept="today" />
        <mention id="GUM_news_questionnaire-17" variable="t" concept="today" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_news_questionnaire-3" variable="p" concept="person" />
        <mention id="GUM_news_questionnaire-20" variable="p" concept="person" />
        <mention id="GUM_news_questionnaire-22" variable="p" concept="person" />
        <mention id="GUM_news_questionnaire-29" variable="p4" concept="person" />
        <mention id="GUM_news_questionnaire-29" variable="p5" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_news_questionnaire-3" variable="p2" concept="person" />
        <mention id="GUM_news_questionnaire-8" variable="p" concept="person" />
        <mention id="GUM_news_questionnaire-18" variable="p" concept="person" />
        <mention id="GUM_news_questionnaire-29" variable="p" concept="person" />
        <mention id="GUM_news_questionnaire-29" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_news_questionnaire-4" variable="g" concept="government-organization" />
        <implicitrole id="GUM_news_questionnaire-9" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_news_questionnaire-10" variable="g" concept="government-organization" />
        <mention id="GUM_news_questionnaire-12" variable="g" concept="government-organization" />
        <mention id="GUM_news_questionnaire-25" variable="g" concept="government-organization" />
        <mention id="GUM_news_questionnaire-25" variable="g3" concept="government-organization" />
        <implicitrole id="GUM_news_questionnaire-25" parentvariable="d2" parentconcept="decide-01" argument="ARG0" />
        <mention id="GUM_news_questionnaire-29" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_news_questionnaire-7" variable="g" concept="government-organization" />
        <implicitrole id="GUM_news_questionnaire-11" parentvariable="r" parentconcept="return-02" argument="ARG2" />
        <implicitrole id="GUM_news_questionnaire-13" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_news_questionnaire-14" variable="g" concept="government-organization" />
        <mention id="GUM_news_questionnaire-15" variable="g" concept="government-organization" />
        <mention id="GUM_news_questionnaire-19" variable="g" concept="government-organization" />
        <mention id="GUM_news_questionnaire-19" variable="w" concept="we" />
        <implicitrole id="GUM_news_questionnaire-19" parentvariable="p3" parentconcept="plan-01" argument="ARG0" />
        <implicitrole id="GUM_news_questionnaire-19" parentvariable="u" parentconcept="use-01" argument="ARG0" />
        <mention id="GUM_news_questionnaire-21" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_news_questionnaire-7" variable="a" concept="asylee" />
        <implicitrole id="GUM_news_questionnaire-7" parentvariable="i" parentconcept="issue-01" argument="ARG2" />
        <implicitrole id="GUM_news_questionnaire-10" parentvariable="c" parentconcept="complete-01" argument="ARG0" />
        <implicitrole id="GUM_news_questionnaire-11" parentvariable="r" parentconcept="return-02" argument="ARG0" />
        <implicitrole id="GUM_news_questionnaire-12" parentvariable="r4" parentconcept="remind-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_news_questionnaire-7" variable="i" concept="issue-01" />
        <mention id="GUM_news_questionnaire-25" variable="m3" concept="move-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_news_questionnaire-8" variable="b" concept="backlog" />
        <mention id="GUM_news_questionnaire-27" variable="b" concept="backlog" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_news_questionnaire-10" variable="l" concept="language" />
        <mention id="GUM_news_questionnaire-23" variable="l2" concept="language" />
        <mention id="GUM_news_questionnaire-26" variable="l" concept="language" />
        <mention id="GUM_news_questionnaire-28" variable="l2" concept="language" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_news_questionnaire-10" variable="t2" concept="tool" />
        <implicitrole id="GUM_news_questionnaire-10" parentvariable="n2" parentconcept="need-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_news_questionnaire-11" variable="a" concept="after" />
        <mention id="GUM_news_questionnaire-12" variable="d" concept="deadline" />
        <implicitrole id="GUM_news_questionnaire-12" parentvariable="e2" parentconcept="extend-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_news_questionnaire-12" variable="l" concept="letter" />
        <mention id="GUM_news_questionnaire-19" variable="l" concept="letter" />
        <implicitrole id="GUM_news_questionnaire-27" parentvariable="l" parentconcept="leak-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_news_questionnaire-12" variable="l2" concept="leak-01" />
        <mention id="GUM_news_questionnaire-27" variable="l" concept="leak-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_news_questionnaire-12" variable="p" concept="publication" />
        <mention id="GUM_news_questionnaire-27" variable="p3" concept="publication" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_news_questionnaire-15" variable="p2" concept="political-party" />
        <mention id="GUM_news_questionnaire-15" variable="p3" concept="party" />
        <mention id="GUM_news_questionnaire-16" variable="p" concept="political-party" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_news_questionnaire-15" variable="p" concept="person" />
        <mention id="GUM_news_questionnaire-16" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_news_questionnaire-15" variable="c2" concept="country" />
        <mention id="GUM_news_questionnaire-29" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_news_questionnaire-17" variable="p2" concept="person" />
        <mention id="GUM_news_questionnaire-18" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_news_questionnaire-18" variable="l" concept="law" />
        <mention id="GUM_news_questionnaire-29" variable="l" concept="legislate-01" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_news_questionnaire-19" variable="u" concept="use-01" />
        <mention id="GUM_news_questionnaire-19" variable="s" concept="scheme" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_news_questionnaire-20" variable="c" concept="country" />
        <mention id="GUM_news_questionnaire-29" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_news_questionnaire-22" variable="d2" concept="date-entity" />
        <mention id="GUM_news_questionnaire-29" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_news_questionnaire-22" variable="w" concept="we" />
        <implicitrole id="GUM_news_questionnaire-22" parentvariable="a5" parentconcept="accommodate-01" argument="ARG0" />
        <mention id="GUM_news_questionnaire-29" variable="w4" concept="we" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_news_questionnaire-24" variable="p" concept="publication" />
        <mention id="GUM_news_questionnaire-25" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_news_questionnaire-24" variable="y" concept="you" />
        <mention id="GUM_news_questionnaire-24" variable="y2" concept="you" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_news_questionnaire-24" variable="t2" concept="traffic-01" />
        <mention id="GUM_news_questionnaire-24" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_news_questionnaire-24" variable="p2" concept="person" />
        <mention id="GUM_news_questionnaire-24" variable="t5" concept="they" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_news_questionnaire-24" variable="s2" concept="slaver-01" />
        <mention id="GUM_news_questionnaire-24" variable="e3" concept="exploit-01" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_news_questionnaire-28" variable="p2" concept="person" />
        <mention id="GUM_news_questionnaire-28" variable="t4" concept="they" />
        <implicitrole id="GUM_news_questionnaire-28" parentvariable="l3" parentconcept="live-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
