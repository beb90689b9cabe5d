<document>
  <sentences docid="GUM_news_ie9">
    <amr id="GUM_news_ie9-1" order="1" />
    <amr id="GUM_news_ie9-2" order="2" />
    <amr id="GUM_news_ie9-3" order="3" />
    <amr id="GUM_news_ie9-4" order="4" />
    <amr id="GUM_news_ie9-5" order="5" />
    <amr id="GUM_news_ie9-6" order="6" />
    <amr id="GUM_news_ie9-7" order="7" />
    <amr id="GUM_news_ie9-8" order="8" />
    <amr id="GUM_news_ie9-9" order="9" />
    <amr id="GUM_news_ie9-10" order="10" />
    <amr id="GUM_news_ie9-11" order="11" />
    <amr id="GUM_news_ie9-12" order="12" />
    <amr id="GUM_news_ie9-13" order="13" />
    <amr id="GUM_news_ie9-14" order="14" />
    <amr id="GUM_news_ie9-15" order="15" />
    <amr id="GUM_news_ie9-16" order="16" />
    <amr id="GUM_news_ie9-17" order="17" />
    <amr id="GUM_news_ie9-18" order="18" />
    <amr id="GUM_news_ie9-19" order="19" />
    <amr id="GUM_news_ie9-20" order="20" />
    <amr id="GUM_news_ie9-21" order="21" />
    <amr id="GUM_news_ie9-22" order="22" />
    <amr id="GUM_news_ie9-23" order="23" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_news_ie9-1" variable="c" concept="company" />
        <mention id="GUM_news_ie9-3" variable="c" concept="company" />
        <implicitrole id="GUM_news_ie9-3" parentvariable="d" parentconcept="develop-02" argument="ARG0" />
        <mention id="GUM_news_ie9-4" variable="c" concept="company" />
        <mention id="GUM_news_ie9-5" variable="c" concept="company" />
        <mention id="GUM_news_ie9-9" variable="c" concept="company" />
        <mention id="GUM_news_ie9-18" variable="c" concept="company" />
        <mention id="GUM_news_ie9-20" variable="c" concept="company" />
        <mention id="GUM_news_ie9-21" variable="c" concept="company" />
        <implicitrole id="GUM_news_ie9-22" parentvariable="s" parentconcept="ship-01" argument="ARG0" />
        <mention id="GUM_news_ie9-23" variable="c2" concept="company" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_news_ie9-1" variable="p" concept="product" />
        <mention id="GUM_news_ie9-3" variable="p2" concept="product" />
        <mention id="GUM_news_ie9-3" variable="b" concept="browser" />
        <mention id="GUM_news_ie9-4" variable="i" concept="it" />
        <implicitrole id="GUM_news_ie9-4" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
        <mention id="GUM_news_ie9-5" variable="p3" concept="product" />
        <implicitrole id="GUM_news_ie9-5" parentvariable="u" parentconcept="use-01" argument="ARG1" />
        <implicitrole id="GUM_news_ie9-5" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
        <mention id="GUM_news_ie9-6" variable="p2" concept="product" />
        <mention id="GUM_news_ie9-7" variable="b2" concept="browser" />
        <mention id="GUM_news_ie9-8" variable="i" concept="it" />
        <implicitrole id="GUM_news_ie9-9" parentvariable="s3" parentconcept="say-01" argument="ARG2" />
        <mention id="GUM_news_ie9-16" variable="p3" concept="product" />
        <mention id="GUM_news_ie9-17" variable="p2" concept="product" />
        <mention id="GUM_news_ie9-18" variable="b" concept="browser" />
        <implicitrole id="GUM_news_ie9-18" parentvariable="v" parentconcept="vulnerable-01" argument="ARG1" />
        <mention id="GUM_news_ie9-19" variable="p" concept="product" />
        <mention id="GUM_news_ie9-21" variable="p" concept="product" />
        <mention id="GUM_news_ie9-22" variable="p" concept="product" />
        <mention id="GUM_news_ie9-23" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_news_ie9-3" variable="p" concept="person" />
        <mention id="GUM_news_ie9-5" variable="p2" concept="person" />
        <mention id="GUM_news_ie9-6" variable="p" concept="person" />
        <mention id="GUM_news_ie9-17" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_news_ie9-5" variable="w" concept="website" />
        <mention id="GUM_news_ie9-9" variable="w3" concept="website" />
        <mention id="GUM_news_ie9-18" variable="s2" concept="site" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_news_ie9-5" variable="c2" concept="campaign-01" />
        <mention id="GUM_news_ie9-6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_news_ie9-9" variable="w2" concept="web" />
        <mention id="GUM_news_ie9-16" variable="w" concept="web" />
        <mention id="GUM_news_ie9-17" variable="w" concept="web" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_news_ie9-10" variable="p" concept="product" />
        <mention id="GUM_news_ie9-11" variable="c" concept="company" />
        <mention id="GUM_news_ie9-12" variable="i2" concept="it" />
        <mention id="GUM_news_ie9-13" variable="p3" concept="product" />
        <mention id="GUM_news_ie9-15" variable="p2" concept="product" />
        <mention id="GUM_news_ie9-20" variable="p2" concept="product" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_news_ie9-10" variable="s2" concept="share" />
        <implicitrole id="GUM_news_ie9-11" parentvariable="d2" parentconcept="drop-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_news_ie9-11" variable="p" concept="percentage-entity" />
        <implicitrole id="GUM_news_ie9-11" parentvariable="d2" parentconcept="drop-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_news_ie9-12" variable="p" concept="product" />
        <mention id="GUM_news_ie9-13" variable="p5" concept="product" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_news_ie9-12" variable="p2" concept="product" />
        <mention id="GUM_news_ie9-13" variable="p4" concept="product" />
        <mention id="GUM_news_ie9-15" variable="p4" concept="product" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_news_ie9-13" variable="a2" concept="and" />
        <mention id="GUM_news_ie9-14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_news_ie9-14" variable="p" concept="possible-01" />
        <implicitrole id="GUM_news_ie9-15" parentvariable="c" parentconcept="contrast-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_news_ie9-16" variable="p" concept="person" />
        <mention id="GUM_news_ie9-17" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_news_ie9-18" variable="v" concept="vulnerable-01" />
        <mention id="GUM_news_ie9-19" variable="v" concept="vulnerability" />
        <mention id="GUM_news_ie9-20" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_news_ie9-20" variable="v" concept="version" />
        <implicitrole id="GUM_news_ie9-20" parentvariable="u" parentconcept="use-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_news_ie9-21" variable="i" concept="include-91" />
        <implicitrole id="GUM_news_ie9-23" parentvariable="c" parentconcept="contrast-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
