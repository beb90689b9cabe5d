<document>
  <sentences docid="GUM_news_stampede">
    <amr id="GUM_news_stampede-1" order="1" />
    <amr id="GUM_news_stampede-2" order="2" />
    <amr id="GUM_news_stampede-3" order="3" />
    <amr id="GUM_news_stampede-4" order="4" />
    <amr id="GUM_news_stampede-5" order="5" />
    <amr id="GUM_news_stampede-6" order="6" />
    <amr id="GUM_news_stampede-7" order="7" />
    <amr id="GUM_news_stampede-8" order="8" />
    <amr id="GUM_news_stampede-9" order="9" />
    <amr id="GUM_news_stampede-10" order="10" />
    <amr id="GUM_news_stampede-11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_news_stampede-1" variable="e" concept="event" />
        <mention id="GUM_news_stampede-3" variable="e" concept="event" />
        <mention id="GUM_news_stampede-4" variable="f" concept="festival" />
        <mention id="GUM_news_stampede-5" variable="r4" concept="religious-group" />
        <mention id="GUM_news_stampede-8" variable="p2" concept="pilgrimage" />
        <mention id="GUM_news_stampede-10" variable="e2" concept="event" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_news_stampede-1" variable="s" concept="stampede-01" />
        <mention id="GUM_news_stampede-4" variable="s2" concept="stampede-01" />
        <mention id="GUM_news_stampede-5" variable="s" concept="stampede-01" />
        <mention id="GUM_news_stampede-6" variable="s" concept="stampede-01" />
        <mention id="GUM_news_stampede-10" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_news_stampede-1" variable="p" concept="person" />
        <mention id="GUM_news_stampede-4" variable="p" concept="pilgrim" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_news_stampede-1" variable="d" concept="die-01" />
        <mention id="GUM_news_stampede-4" variable="k" concept="kill-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_news_stampede-4" variable="c" concept="country" />
        <mention id="GUM_news_stampede-9" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_news_stampede-4" variable="c2" concept="city" />
        <mention id="GUM_news_stampede-8" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_news_stampede-4" variable="r" concept="religious-group" />
        <mention id="GUM_news_stampede-5" variable="r" concept="religious-group" />
        <mention id="GUM_news_stampede-8" variable="r2" concept="religious-group" />
        <mention id="GUM_news_stampede-8" variable="r3" concept="religious-group" />
        <mention id="GUM_news_stampede-8" variable="f" concept="faith" />
        <implicitrole id="GUM_news_stampede-8" parentvariable="r" parentconcept="require-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_news_stampede-5" variable="f" concept="facility" />
        <mention id="GUM_news_stampede-9" variable="a4" concept="area" />
        <implicitrole id="GUM_news_stampede-9" parentvariable="i" parentconcept="install-01" argument="ARG2" />
        <implicitrole id="GUM_news_stampede-9" parentvariable="i2" parentconcept="install-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_news_stampede-6" variable="p" concept="pilgrim" />
        <mention id="GUM_news_stampede-7" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_news_stampede-6" variable="t" concept="trip-03" />
        <mention id="GUM_news_stampede-7" variable="t" concept="trip-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_news_stampede-6" variable="l" concept="luggage" />
        <implicitrole id="GUM_news_stampede-7" parentvariable="t" parentconcept="trip-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_news_stampede-6" variable="w" concept="wall" />
        <mention id="GUM_news_stampede-9" variable="w" concept="wall" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_news_stampede-11" variable="c" concept="collapse-01" />
        <implicitrole id="GUM_news_stampede-11" parentvariable="k" parentconcept="kill-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
