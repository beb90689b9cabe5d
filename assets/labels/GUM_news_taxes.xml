<document>
  <sentences docid="GUM_news_taxes">
    <amr id="GUM_news_taxes-1" order="1" />
    <amr id="GUM_news_taxes-2" order="2" />
    <amr id="GUM_news_taxes-3" order="3" />
    <amr id="GUM_news_taxes-4" order="4" />
    <amr id="GUM_news_taxes-5" order="5" />
    <amr id="GUM_news_taxes-6" order="6" />
    <amr id="GUM_news_taxes-7" order="7" />
    <amr id="GUM_news_taxes-8" order="8" />
    <amr id="GUM_news_taxes-9" order="9" />
    <amr id="GUM_news_taxes-10" order="10" />
    <amr id="GUM_news_taxes-11" order="11" />
    <amr id="GUM_news_taxes-12" order="12" />
    <amr id="GUM_news_taxes-13" order="13" />
    <amr id="GUM_news_taxes-14" order="14" />
    <amr id="GUM_news_taxes-15" order="15" />
    <amr id="GUM_news_taxes-16" order="16" />
    <amr id="GUM_news_taxes-17" order="17" />
    <amr id="GUM_news_taxes-18" order="18" />
    <amr id="GUM_news_taxes-19" order="19" />
    <amr id="GUM_news_taxes-20" order="20" />
    <amr id="GUM_news_taxes-21" order="21" />
    <amr id="GUM_news_taxes-22" order="22" />
    <amr id="GUM_news_taxes-23" order="23" />
    <amr id="GUM_news_taxes-24" order="24" />
    <amr id="GUM_news_taxes-25" order="25" />
    <amr id="GUM_news_taxes-26" order="26" />
    <amr id="GUM_news_taxes-27" order="27" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_news_taxes-1" variable="m" concept="municipality" />
        <mention id="GUM_news_taxes-3" variable="m" concept="municipality" />
        <implicitrole id="GUM_news_taxes-3" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="GUM_news_taxes-5" variable="m" concept="municipality" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_news_taxes-1" variable="c" concept="country" />
        <mention id="GUM_news_taxes-3" variable="c" concept="country" />
        <mention id="GUM_news_taxes-5" variable="c" concept="country" />
        <mention id="GUM_news_taxes-12" variable="c2" concept="country" />
        <implicitrole id="GUM_news_taxes-15" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="GUM_news_taxes-16" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_news_taxes-24" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_news_taxes-1" variable="t" concept="tax-01" />
        <mention id="GUM_news_taxes-3" variable="t" concept="tax-01" />
        <mention id="GUM_news_taxes-5" variable="t2" concept="tax-01" />
        <mention id="GUM_news_taxes-12" variable="t" concept="tax-01" />
        <mention id="GUM_news_taxes-14" variable="t" concept="tax-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_news_taxes-1" variable="s" concept="school" />
        <mention id="GUM_news_taxes-3" variable="s3" concept="school" />
        <mention id="GUM_news_taxes-5" variable="s2" concept="school" />
        <mention id="GUM_news_taxes-24" variable="s" concept="school" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_news_taxes-1" variable="a" concept="ask-02" />
        <mention id="GUM_news_taxes-3" variable="a" concept="ask-02" />
        <implicitrole id="GUM_news_taxes-3" parentvariable="r2" parentconcept="resist-01" argument="ARG1" />
        <mention id="GUM_news_taxes-5" variable="r2" concept="request-01" />
        <mention id="GUM_news_taxes-6" variable="r" concept="request-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_news_taxes-3" variable="p2" concept="property" />
        <mention id="GUM_news_taxes-5" variable="p2" concept="property" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_news_taxes-5" variable="s" concept="sentence-01" />
        <mention id="GUM_news_taxes-8" variable="s" concept="sentence-01" />
        <mention id="GUM_news_taxes-9" variable="r2" concept="rule-01" />
        <implicitrole id="GUM_news_taxes-18" parentvariable="r" parentconcept="react-01" argument="ARG1" />
        <mention id="GUM_news_taxes-19" variable="s2" concept="sentence-01" />
        <mention id="GUM_news_taxes-20" variable="s" concept="sentence-01" />
        <mention id="GUM_news_taxes-25" variable="j" concept="judge-01" />
        <mention id="GUM_news_taxes-26" variable="s2" concept="sentence-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_news_taxes-5" variable="g" concept="government-organization" />
        <mention id="GUM_news_taxes-8" variable="g3" concept="government-organization" />
        <mention id="GUM_news_taxes-9" variable="c4" concept="court" />
        <mention id="GUM_news_taxes-25" variable="c" concept="court" />
        <mention id="GUM_news_taxes-26" variable="g3" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_news_taxes-5" variable="r4" concept="request-01" />
        <mention id="GUM_news_taxes-10" variable="r" concept="request-01" />
        <mention id="GUM_news_taxes-14" variable="r2" concept="request-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_news_taxes-5" variable="g2" concept="government-organization" />
        <implicitrole id="GUM_news_taxes-9" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="GUM_news_taxes-10" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_news_taxes-6" variable="g" concept="government-organization" />
        <implicitrole id="GUM_news_taxes-7" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_news_taxes-6" variable="p2" concept="political-party" />
        <mention id="GUM_news_taxes-8" variable="p" concept="political-party" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_news_taxes-6" variable="s" concept="state" />
        <mention id="GUM_news_taxes-8" variable="r2" concept="region" />
        <mention id="GUM_news_taxes-18" variable="c" concept="country-region" />
        <mention id="GUM_news_taxes-18" variable="r2" concept="region" />
        <implicitrole id="GUM_news_taxes-18" parentvariable="f" parentconcept="finance-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_news_taxes-7" variable="a" concept="and" />
        <implicitrole id="GUM_news_taxes-7" parentvariable="r2" parentconcept="refuse-01" argument="ARG0" />
        <implicitrole id="GUM_news_taxes-7" parentvariable="r3" parentconcept="request-01" argument="ARG2" />
        <implicitrole id="GUM_news_taxes-7" parentvariable="p2" parentconcept="pay-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_news_taxes-9" variable="a" concept="and" />
        <implicitrole id="GUM_news_taxes-10" parentvariable="r" parentconcept="request-01" argument="ARG2" />
        <mention id="GUM_news_taxes-11" variable="s" concept="school" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_news_taxes-9" variable="c2" concept="city" />
        <mention id="GUM_news_taxes-11" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_news_taxes-9" variable="d3" concept="date-entity" />
        <mention id="GUM_news_taxes-14" variable="d3" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_news_taxes-12" variable="d" concept="discipline" />
        <mention id="GUM_news_taxes-14" variable="l" concept="law" />
        <mention id="GUM_news_taxes-24" variable="l" concept="law" />
        <mention id="GUM_news_taxes-27" variable="l" concept="law" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_news_taxes-12" variable="s2" concept="system" />
        <mention id="GUM_news_taxes-14" variable="s" concept="system" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_news_taxes-12" variable="g" concept="government-organization" />
        <implicitrole id="GUM_news_taxes-16" parentvariable="o" parentconcept="open-01" argument="ARG0" />
        <mention id="GUM_news_taxes-24" variable="g" concept="government-organization" />
        <mention id="GUM_news_taxes-26" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_news_taxes-12" variable="p" concept="person" />
        <mention id="GUM_news_taxes-16" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_news_taxes-13" variable="c2" concept="cost-01" />
        <mention id="GUM_news_taxes-13" variable="c3" concept="cost-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_news_taxes-13" variable="s4" concept="state" />
        <mention id="GUM_news_taxes-17" variable="s3" concept="state" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_news_taxes-17" variable="s2" concept="school" />
        <mention id="GUM_news_taxes-18" variable="s" concept="school" />
        <mention id="GUM_news_taxes-23" variable="s2" concept="school" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_news_taxes-19" variable="p" concept="person" />
        <mention id="GUM_news_taxes-22" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_news_taxes-21" variable="p" concept="person" />
        <mention id="GUM_news_taxes-22" variable="t" concept="they" />
        <implicitrole id="GUM_news_taxes-22" parentvariable="t2" parentconcept="think-01" argument="ARG0" />
        <mention id="GUM_news_taxes-23" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_news_taxes-26" variable="o" concept="organization" />
        <mention id="GUM_news_taxes-27" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_news_taxes-27" variable="m" concept="municipality" />
        <implicitrole id="GUM_news_taxes-27" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
