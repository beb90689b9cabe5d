<document>
  <sentences docid="GUM_news_sensitive">
    <amr id="GUM_news_sensitive-1" order="1" />
    <amr id="GUM_news_sensitive-2" order="2" />
    <amr id="GUM_news_sensitive-3" order="3" />
    <amr id="GUM_news_sensitive-4" order="4" />
    <amr id="GUM_news_sensitive-5" order="5" />
    <amr id="GUM_news_sensitive-6" order="6" />
    <amr id="GUM_news_sensitive-7" order="7" />
    <amr id="GUM_news_sensitive-8" order="8" />
    <amr id="GUM_news_sensitive-9" order="9" />
    <amr id="GUM_news_sensitive-10" order="10" />
    <amr id="GUM_news_sensitive-11" order="11" />
    <amr id="GUM_news_sensitive-12" order="12" />
    <amr id="GUM_news_sensitive-13" order="13" />
    <amr id="GUM_news_sensitive-14" order="14" />
    <amr id="GUM_news_sensitive-15" order="15" />
    <amr id="GUM_news_sensitive-16" order="16" />
    <amr id="GUM_news_sensitive-17" order="17" />
    <amr id="GUM_news_sensitive-18" order="18" />
    <amr id="GUM_news_sensitive-19" order="19" />
    <amr id="GUM_news_sensitive-20" order="20" />
    <amr id="GUM_news_sensitive-21" order="21" />
    <amr id="GUM_news_sensitive-22" order="22" />
    <amr id="GUM_news_sensitive-23" order="23" />
    <amr id="GUM_news_sensitive-24" order="24" />
    <amr id="GUM_news_sensitive-25" order="25" />
    <amr id="GUM_news_sensitive-26" order="26" />
    <amr id="GUM_news_sensitive-27" order="27" />
    <amr id="GUM_news_sensitive-28" order="28" />
    <amr id="GUM_news_sensitive-29" order="29" />
    <amr id="GUM_news_sensitive-30" order="30" />
    <amr id="GUM_news_sensitive-31" order="31" />
    <amr id="GUM_news_sensitive-32" order="32" />
    <amr id="GUM_news_sensitive-33" order="33" />
    <amr id="GUM_news_sensitive-34" order="34" />
    <amr id="GUM_news_sensitive-35" order="35" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_news_sensitive-1" variable="d" concept="document" />
        <mention id="GUM_news_sensitive-3" variable="d" concept="document" />
        <implicitrole id="GUM_news_sensitive-3" parentvariable="g" parentconcept="give-01" argument="ARG1" />
        <mention id="GUM_news_sensitive-4" variable="d" concept="document" />
        <mention id="GUM_news_sensitive-5" variable="d2" concept="document" />
        <mention id="GUM_news_sensitive-8" variable="d2" concept="document" />
        <mention id="GUM_news_sensitive-8" variable="i" concept="it" />
        <mention id="GUM_news_sensitive-11" variable="d" concept="document" />
        <mention id="GUM_news_sensitive-12" variable="i" concept="it" />
        <mention id="GUM_news_sensitive-14" variable="p" concept="paper" />
        <mention id="GUM_news_sensitive-23" variable="d" concept="document" />
        <mention id="GUM_news_sensitive-24" variable="d" concept="document" />
        <mention id="GUM_news_sensitive-25" variable="r" concept="report-01" />
        <mention id="GUM_news_sensitive-27" variable="d" concept="document" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_news_sensitive-1" variable="f" concept="find-01" />
        <mention id="GUM_news_sensitive-3" variable="f" concept="find-01" />
        <mention id="GUM_news_sensitive-4" variable="f" concept="find-01" />
        <mention id="GUM_news_sensitive-13" variable="i" concept="incident" />
        <mention id="GUM_news_sensitive-14" variable="c2" concept="come-04" />
        <mention id="GUM_news_sensitive-17" variable="f" concept="find-01" />
        <mention id="GUM_news_sensitive-19" variable="i" concept="incident" />
        <mention id="GUM_news_sensitive-23" variable="f" concept="find-01" />
        <mention id="GUM_news_sensitive-24" variable="f" concept="find-01" />
        <mention id="GUM_news_sensitive-25" variable="f" concept="find-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_news_sensitive-1" variable="s2" concept="street" />
        <mention id="GUM_news_sensitive-3" variable="s3" concept="street" />
        <mention id="GUM_news_sensitive-4" variable="r" concept="road" />
        <mention id="GUM_news_sensitive-11" variable="s5" concept="street" />
        <mention id="GUM_news_sensitive-14" variable="r2" concept="road" />
        <mention id="GUM_news_sensitive-17" variable="s3" concept="street" />
        <mention id="GUM_news_sensitive-23" variable="s2" concept="street" />
        <mention id="GUM_news_sensitive-24" variable="s3" concept="street" />
        <mention id="GUM_news_sensitive-25" variable="s2" concept="street" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_news_sensitive-1" variable="c" concept="country" />
        <mention id="GUM_news_sensitive-30" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_news_sensitive-2" variable="d" concept="date-entity" />
        <mention id="GUM_news_sensitive-3" variable="t" concept="today" />
        <mention id="GUM_news_sensitive-23" variable="d2" concept="date-entity" />
        <mention id="GUM_news_sensitive-24" variable="d2" concept="date-entity" />
        <mention id="GUM_news_sensitive-25" variable="d" concept="date-entity" />
        <mention id="GUM_news_sensitive-29" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_news_sensitive-3" variable="g2" concept="government-organization" />
        <implicitrole id="GUM_news_sensitive-5" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_news_sensitive-10" variable="g" concept="government-organization" />
        <mention id="GUM_news_sensitive-11" variable="e" concept="environment" />
        <mention id="GUM_news_sensitive-13" variable="g" concept="government-organization" />
        <mention id="GUM_news_sensitive-14" variable="w" concept="we" />
        <mention id="GUM_news_sensitive-25" variable="g" concept="government-organization" />
        <mention id="GUM_news_sensitive-34" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_news_sensitive-3" variable="c" concept="city" />
        <mention id="GUM_news_sensitive-15" variable="c" concept="city" />
        <mention id="GUM_news_sensitive-23" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_news_sensitive-3" variable="p" concept="publication" />
        <mention id="GUM_news_sensitive-13" variable="p2" concept="publication" />
        <mention id="GUM_news_sensitive-23" variable="p" concept="publication" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_news_sensitive-3" variable="s" concept="someone" />
        <mention id="GUM_news_sensitive-4" variable="p" concept="passerby" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_news_sensitive-5" variable="s" concept="stamp" />
        <mention id="GUM_news_sensitive-9" variable="p" concept="protect-01" />
        <mention id="GUM_news_sensitive-10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_news_sensitive-5" variable="b" concept="break-18" />
        <implicitrole id="GUM_news_sensitive-5" parentvariable="t" parentconcept="track-01" argument="ARG1" />
        <mention id="GUM_news_sensitive-6" variable="l" concept="lawbreaker" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_news_sensitive-5" variable="p3" concept="prosecute-01" />
        <mention id="GUM_news_sensitive-6" variable="p3" concept="prosecute-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_news_sensitive-5" variable="o" concept="organization" />
        <mention id="GUM_news_sensitive-6" variable="s3" concept="system" />
        <implicitrole id="GUM_news_sensitive-6" parentvariable="h" parentconcept="hack-01" argument="ARG1" />
        <implicitrole id="GUM_news_sensitive-6" parentvariable="d" parentconcept="delete-01" argument="ARG2" />
        <mention id="GUM_news_sensitive-7" variable="g" concept="government-organization" />
        <mention id="GUM_news_sensitive-8" variable="d" concept="database" />
        <mention id="GUM_news_sensitive-8" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_news_sensitive-9" variable="g2" concept="government-organization" />
        <mention id="GUM_news_sensitive-11" variable="g" concept="government-organization" />
        <mention id="GUM_news_sensitive-15" variable="g" concept="government-organization" />
        <mention id="GUM_news_sensitive-16" variable="g" concept="government-organization" />
        <mention id="GUM_news_sensitive-17" variable="g" concept="government-organization" />
        <mention id="GUM_news_sensitive-17" variable="g3" concept="government-organization" />
        <mention id="GUM_news_sensitive-18" variable="g" concept="government-organization" />
        <mention id="GUM_news_sensitive-23" variable="g" concept="government-organization" />
        <mention id="GUM_news_sensitive-24" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_news_sensitive-11" variable="s3" concept="security" />
        <mention id="GUM_news_sensitive-14" variable="s3" concept="secure-02" />
        <mention id="GUM_news_sensitive-15" variable="s2" concept="security" />
        <mention id="GUM_news_sensitive-16" variable="s2" concept="secure-02" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_news_sensitive-11" variable="p" concept="person" />
        <mention id="GUM_news_sensitive-12" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_news_sensitive-11" variable="p2" concept="person" />
        <implicitrole id="GUM_news_sensitive-12" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_news_sensitive-13" variable="p" concept="person" />
        <mention id="GUM_news_sensitive-14" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_news_sensitive-15" variable="p" concept="person" />
        <mention id="GUM_news_sensitive-16" variable="p" concept="person" />
        <implicitrole id="GUM_news_sensitive-16" parentvariable="c" parentconcept="complain-01" argument="ARG2" />
        <mention id="GUM_news_sensitive-18" variable="p" concept="person" />
        <mention id="GUM_news_sensitive-27" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_news_sensitive-15" variable="d" concept="document" />
        <mention id="GUM_news_sensitive-17" variable="d" concept="document" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_news_sensitive-17" variable="s" concept="say-01" />
        <mention id="GUM_news_sensitive-24" variable="s" concept="say-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
