<document>
  <sentences docid="GUM_news_crane">
    <amr id="GUM_news_crane-1" order="1" />
    <amr id="GUM_news_crane-2" order="2" />
    <amr id="GUM_news_crane-3" order="3" />
    <amr id="GUM_news_crane-4" order="4" />
    <amr id="GUM_news_crane-5" order="5" />
    <amr id="GUM_news_crane-6" order="6" />
    <amr id="GUM_news_crane-7" order="7" />
    <amr id="GUM_news_crane-8" order="8" />
    <amr id="GUM_news_crane-9" order="9" />
    <amr id="GUM_news_crane-10" order="10" />
    <amr id="GUM_news_crane-11" order="11" />
    <amr id="GUM_news_crane-12" order="12" />
    <amr id="GUM_news_crane-13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_news_crane-1" variable="p" concept="person" />
        <mention id="GUM_news_crane-4" variable="p" concept="person" />
        <mention id="GUM_news_crane-5" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_news_crane-1" variable="c3" concept="city" />
        <mention id="GUM_news_crane-3" variable="c" concept="city" />
        <mention id="GUM_news_crane-4" variable="c4" concept="city" />
        <mention id="GUM_news_crane-11" variable="c3" concept="city" />
        <mention id="GUM_news_crane-12" variable="c2" concept="city" />
        <mention id="GUM_news_crane-13" variable="c4" concept="city" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_news_crane-1" variable="c2" concept="crane" />
        <mention id="GUM_news_crane-4" variable="c3" concept="crane" />
        <mention id="GUM_news_crane-6" variable="c2" concept="crane" />
        <mention id="GUM_news_crane-11" variable="c2" concept="crane" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_news_crane-1" variable="c" concept="collapse-01" />
        <mention id="GUM_news_crane-4" variable="f" concept="fall-01" />
        <mention id="GUM_news_crane-6" variable="f" concept="fall-01" />
        <mention id="GUM_news_crane-6" variable="a2" concept="accident" />
        <mention id="GUM_news_crane-8" variable="a" concept="accident" />
        <mention id="GUM_news_crane-9" variable="i" concept="it" />
        <mention id="GUM_news_crane-10" variable="i2" concept="it" />
        <mention id="GUM_news_crane-11" variable="a" concept="accident" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_news_crane-1" variable="k" concept="kill-01" />
        <mention id="GUM_news_crane-4" variable="k" concept="kill-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_news_crane-3" variable="w" concept="worship-place" />
        <mention id="GUM_news_crane-4" variable="w" concept="worship-place" />
        <mention id="GUM_news_crane-5" variable="l" concept="location" />
        <mention id="GUM_news_crane-7" variable="s2" concept="scene" />
        <mention id="GUM_news_crane-8" variable="m" concept="mosque" />
        <mention id="GUM_news_crane-13" variable="m" concept="mosque" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_news_crane-4" variable="y" concept="yesterday" />
        <mention id="GUM_news_crane-6" variable="y" concept="yesterday" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_news_crane-4" variable="p2" concept="person" />
        <mention id="GUM_news_crane-5" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_news_crane-4" variable="w2" concept="wound-01" />
        <mention id="GUM_news_crane-5" variable="w" concept="wound-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_news_crane-4" variable="g" concept="government-organization" />
        <mention id="GUM_news_crane-5" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_news_crane-9" variable="p" concept="person" />
        <mention id="GUM_news_crane-10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_news_crane-11" variable="r" concept="religious-group" />
        <mention id="GUM_news_crane-11" variable="p" concept="pilgrimage" />
        <mention id="GUM_news_crane-12" variable="p" concept="pilgrimage" />
        <mention id="GUM_news_crane-12" variable="e" concept="event" />
        <mention id="GUM_news_crane-13" variable="p2" concept="pilgrimage" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_news_crane-12" variable="p2" concept="person" />
        <implicitrole id="GUM_news_crane-12" parentvariable="u" parentconcept="undergo-28" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
