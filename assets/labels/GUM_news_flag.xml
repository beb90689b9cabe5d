<document>
  <sentences docid="GUM_news_flag">
    <amr id="GUM_news_flag-1" order="1" />
    <amr id="GUM_news_flag-2" order="2" />
    <amr id="GUM_news_flag-3" order="3" />
    <amr id="GUM_news_flag-4" order="4" />
    <amr id="GUM_news_flag-5" order="5" />
    <amr id="GUM_news_flag-6" order="6" />
    <amr id="GUM_news_flag-7" order="7" />
    <amr id="GUM_news_flag-8" order="8" />
    <amr id="GUM_news_flag-9" order="9" />
    <amr id="GUM_news_flag-10" order="10" />
    <amr id="GUM_news_flag-11" order="11" />
    <amr id="GUM_news_flag-12" order="12" />
    <amr id="GUM_news_flag-13" order="13" />
    <amr id="GUM_news_flag-14" order="14" />
    <amr id="GUM_news_flag-15" order="15" />
    <amr id="GUM_news_flag-16" order="16" />
    <amr id="GUM_news_flag-17" order="17" />
    <amr id="GUM_news_flag-18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_news_flag-1" variable="c" concept="country" />
        <mention id="GUM_news_flag-1" variable="n2" concept="nation" />
        <mention id="GUM_news_flag-3" variable="c" concept="country" />
        <mention id="GUM_news_flag-3" variable="n3" concept="nation" />
        <mention id="GUM_news_flag-3" variable="n4" concept="nation" />
        <mention id="GUM_news_flag-4" variable="c" concept="country" />
        <mention id="GUM_news_flag-5" variable="c" concept="country" />
        <mention id="GUM_news_flag-6" variable="c" concept="country" />
        <implicitrole id="GUM_news_flag-7" parentvariable="g2" parentconcept="govern-01" argument="ARG1" />
        <mention id="GUM_news_flag-8" variable="c2" concept="country" />
        <mention id="GUM_news_flag-11" variable="n2" concept="nation" />
        <mention id="GUM_news_flag-12" variable="c" concept="country" />
        <implicitrole id="GUM_news_flag-12" parentvariable="r" parentconcept="redesign-01" argument="ARG0" />
        <mention id="GUM_news_flag-13" variable="c2" concept="country" />
        <mention id="GUM_news_flag-14" variable="c" concept="country" />
        <mention id="GUM_news_flag-15" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_news_flag-1" variable="p" concept="process-02" />
        <mention id="GUM_news_flag-3" variable="p" concept="process-02" />
        <mention id="GUM_news_flag-7" variable="p3" concept="process-02" />
        <mention id="GUM_news_flag-9" variable="p5" concept="process-02" />
        <implicitrole id="GUM_news_flag-11" parentvariable="p2" parentconcept="participate-01" argument="ARG1" />
        <mention id="GUM_news_flag-14" variable="p2" concept="process-02" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_news_flag-1" variable="f" concept="flag" />
        <implicitrole id="GUM_news_flag-3" parentvariable="p2" parentconcept="prefer-01" argument="ARG2" />
        <implicitrole id="GUM_news_flag-3" parentvariable="d3" parentconcept="differ-02" argument="ARG2" />
        <mention id="GUM_news_flag-4" variable="f" concept="flag" />
        <mention id="GUM_news_flag-5" variable="f" concept="flag" />
        <mention id="GUM_news_flag-8" variable="f" concept="flag" />
        <implicitrole id="GUM_news_flag-8" parentvariable="c3" parentconcept="choose-01" argument="ARG1" />
        <mention id="GUM_news_flag-12" variable="f" concept="flag" />
        <mention id="GUM_news_flag-18" variable="f2" concept="flag" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_news_flag-3" variable="d" concept="design-01" />
        <mention id="GUM_news_flag-10" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_news_flag-3" variable="g" concept="government-organization" />
        <mention id="GUM_news_flag-7" variable="g" concept="government-organization" />
        <implicitrole id="GUM_news_flag-10" parentvariable="e" parentconcept="encourage-01" argument="ARG0" />
        <mention id="GUM_news_flag-15" variable="g" concept="government-organization" />
        <implicitrole id="GUM_news_flag-17" parentvariable="h" parentconcept="hold-04" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_news_flag-3" variable="f" concept="flag" />
        <mention id="GUM_news_flag-3" variable="f2" concept="flag" />
        <mention id="GUM_news_flag-6" variable="o" concept="one" />
        <implicitrole id="GUM_news_flag-10" parentvariable="m" parentconcept="mean-01" argument="ARG1" />
        <mention id="GUM_news_flag-13" variable="f" concept="flag" />
        <mention id="GUM_news_flag-15" variable="f" concept="flag" />
        <mention id="GUM_news_flag-17" variable="f" concept="flag" />
        <mention id="GUM_news_flag-18" variable="f" concept="flag" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_news_flag-7" variable="p2" concept="program" />
        <mention id="GUM_news_flag-8" variable="p4" concept="project" />
        <implicitrole id="GUM_news_flag-10" parentvariable="s" parentconcept="submit-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_news_flag-8" variable="p" concept="person" />
        <mention id="GUM_news_flag-9" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_news_flag-9" variable="s2" concept="school" />
        <mention id="GUM_news_flag-9" variable="s3" concept="school" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_news_flag-11" variable="e" concept="engrave-01" />
        <implicitrole id="GUM_news_flag-11" parentvariable="o" parentconcept="opt-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_news_flag-12" variable="p" concept="person" />
        <mention id="GUM_news_flag-13" variable="p2" concept="person" />
        <mention id="GUM_news_flag-14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_news_flag-14" variable="r3" concept="referendum" />
        <mention id="GUM_news_flag-15" variable="r" concept="referendum" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_news_flag-17" variable="f2" concept="finalist" />
        <implicitrole id="GUM_news_flag-17" parentvariable="s" parentconcept="select-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
