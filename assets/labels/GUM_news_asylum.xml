<document>
  <sentences docid="GUM_news_asylum">
    <amr id="GUM_news_asylum-1" order="1" />
    <amr id="GUM_news_asylum-2" order="2" />
    <amr id="GUM_news_asylum-3" order="3" />
    <amr id="GUM_news_asylum-4" order="4" />
    <amr id="GUM_news_asylum-5" order="5" />
    <amr id="GUM_news_asylum-6" order="6" />
    <amr id="GUM_news_asylum-7" order="7" />
    <amr id="GUM_news_asylum-8" order="8" />
    <amr id="GUM_news_asylum-9" order="9" />
    <amr id="GUM_news_asylum-10" order="10" />
    <amr id="GUM_news_asylum-11" order="11" />
    <amr id="GUM_news_asylum-12" order="12" />
    <amr id="GUM_news_asylum-13" order="13" />
    <amr id="GUM_news_asylum-14" order="14" />
    <amr id="GUM_news_asylum-15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_news_asylum-1" variable="r" concept="rescue-01" />
        <mention id="GUM_news_asylum-3" variable="a" concept="and" />
        <mention id="GUM_news_asylum-10" variable="c3" concept="crisis" />
        <implicitrole id="GUM_news_asylum-10" parentvariable="c4" parentconcept="concern-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_news_asylum-1" variable="c" concept="coast" />
        <mention id="GUM_news_asylum-3" variable="c" concept="coast" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_news_asylum-1" variable="c2" concept="country" />
        <mention id="GUM_news_asylum-3" variable="c2" concept="country" />
        <mention id="GUM_news_asylum-4" variable="c" concept="country" />
        <mention id="GUM_news_asylum-7" variable="c" concept="country" />
        <mention id="GUM_news_asylum-8" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_news_asylum-3" variable="d" concept="date-entity" />
        <mention id="GUM_news_asylum-9" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_news_asylum-3" variable="p" concept="person" />
        <mention id="GUM_news_asylum-4" variable="p2" concept="person" />
        <mention id="GUM_news_asylum-5" variable="m2" concept="member" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_news_asylum-3" variable="b" concept="boat" />
        <mention id="GUM_news_asylum-7" variable="b2" concept="boat" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_news_asylum-3" variable="m" concept="military" />
        <implicitrole id="GUM_news_asylum-4" parentvariable="d" parentconcept="deploy-01" argument="ARG0" />
        <implicitrole id="GUM_news_asylum-7" parentvariable="r" parentconcept="rescue-01" argument="ARG0" />
        <mention id="GUM_news_asylum-9" variable="n3" concept="navy" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_news_asylum-3" variable="p2" concept="person" />
        <mention id="GUM_news_asylum-7" variable="p4" concept="person" />
        <implicitrole id="GUM_news_asylum-7" parentvariable="s3" parentconcept="send-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_news_asylum-3" variable="f2" concept="find-01" />
        <mention id="GUM_news_asylum-7" variable="f" concept="find-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_news_asylum-3" variable="f" concept="fisherman" />
        <mention id="GUM_news_asylum-4" variable="f" concept="fisherman" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_news_asylum-4" variable="p" concept="person" />
        <mention id="GUM_news_asylum-7" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_news_asylum-4" variable="m2" concept="military" />
        <implicitrole id="GUM_news_asylum-4" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_news_asylum-5" variable="e" concept="ethnic-group" />
        <mention id="GUM_news_asylum-6" variable="e" concept="ethnic-group" />
        <mention id="GUM_news_asylum-9" variable="e" concept="ethnic-group" />
        <mention id="GUM_news_asylum-12" variable="e" concept="ethnic-group" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_news_asylum-5" variable="c2" concept="country" />
        <mention id="GUM_news_asylum-6" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_news_asylum-6" variable="o" concept="organization" />
        <mention id="GUM_news_asylum-8" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_news_asylum-8" variable="c" concept="country" />
        <mention id="GUM_news_asylum-10" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_news_asylum-8" variable="c4" concept="country" />
        <mention id="GUM_news_asylum-12" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_news_asylum-11" variable="c2" concept="country" />
        <mention id="GUM_news_asylum-12" variable="c3" concept="country" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_news_asylum-12" variable="g" concept="government-organization" />
        <mention id="GUM_news_asylum-13" variable="g" concept="government-organization" />
        <mention id="GUM_news_asylum-13" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_news_asylum-12" variable="s3" concept="sea" />
        <mention id="GUM_news_asylum-13" variable="s4" concept="sea" />
        <mention id="GUM_news_asylum-15" variable="s2" concept="sea" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_news_asylum-13" variable="p" concept="person" />
        <mention id="GUM_news_asylum-14" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_news_asylum-13" variable="g2" concept="government-organization" />
        <mention id="GUM_news_asylum-14" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_news_asylum-13" variable="r" concept="region" />
        <mention id="GUM_news_asylum-14" variable="w" concept="world-region" />
        <mention id="GUM_news_asylum-15" variable="r" concept="region" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_news_asylum-13" variable="p2" concept="person" />
        <implicitrole id="GUM_news_asylum-13" parentvariable="r2" parentconcept="rescue-01" argument="ARG1" />
        <mention id="GUM_news_asylum-15" variable="p2" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
