<document>
  <sentences docid="GUM_news_worship">
    <amr id="GUM_news_worship-1" order="1" />
    <amr id="GUM_news_worship-2" order="2" />
    <amr id="GUM_news_worship-3" order="3" />
    <amr id="GUM_news_worship-4" order="4" />
    <amr id="GUM_news_worship-5" order="5" />
    <amr id="GUM_news_worship-6" order="6" />
    <amr id="GUM_news_worship-7" order="7" />
    <amr id="GUM_news_worship-8" order="8" />
    <amr id="GUM_news_worship-9" order="9" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_news_worship-1" variable="c" concept="court" />
        <mention id="GUM_news_worship-3" variable="c" concept="court" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_news_worship-1" variable="c2" concept="country" />
        <mention id="GUM_news_worship-3" variable="c2" concept="country" />
        <mention id="GUM_news_worship-4" variable="c" concept="country" />
        <mention id="GUM_news_worship-7" variable="c" concept="country" />
        <mention id="GUM_news_worship-9" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_news_worship-1" variable="r" concept="rule-01" />
        <mention id="GUM_news_worship-3" variable="r" concept="rule-01" />
        <mention id="GUM_news_worship-4" variable="r2" concept="rule-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_news_worship-1" variable="d" concept="deity" />
        <implicitrole id="GUM_news_worship-3" parentvariable="w2" parentconcept="worship-01" argument="ARG1" />
        <implicitrole id="GUM_news_worship-4" parentvariable="w" parentconcept="worship-01" argument="ARG1" />
        <mention id="GUM_news_worship-6" variable="d2" concept="deity" />
        <mention id="GUM_news_worship-7" variable="g" concept="god" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_news_worship-3" variable="p2" concept="person" />
        <mention id="GUM_news_worship-6" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_news_worship-3" variable="r2" concept="religion" />
        <mention id="GUM_news_worship-4" variable="r" concept="religion" />
        <mention id="GUM_news_worship-5" variable="r2" concept="religion" />
        <mention id="GUM_news_worship-9" variable="p2" concept="polytheism" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_news_worship-3" variable="s" concept="site" />
        <mention id="GUM_news_worship-4" variable="s" concept="site" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_news_worship-4" variable="b" concept="ban-01" />
        <mention id="GUM_news_worship-5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_news_worship-6" variable="r" concept="religious-group" />
        <mention id="GUM_news_worship-8" variable="r" concept="religious-group" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_news_worship-9" variable="r3" concept="religion" />
        <mention id="GUM_news_worship-9" variable="r4" concept="religion" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_news_worship-9" variable="u" concept="use-01" />
        <implicitrole id="GUM_news_worship-9" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
