<document>
  <sentences docid="GUM_news_lanterns">
    <amr id="GUM_news_lanterns-1" order="1" />
    <amr id="GUM_news_lanterns-2" order="2" />
    <amr id="GUM_news_lanterns-3" order="3" />
    <amr id="GUM_news_lanterns-4" order="4" />
    <amr id="GUM_news_lanterns-5" order="5" />
    <amr id="GUM_news_lanterns-6" order="6" />
    <amr id="GUM_news_lanterns-7" order="7" />
    <amr id="GUM_news_lanterns-8" order="8" />
    <amr id="GUM_news_lanterns-9" order="9" />
    <amr id="GUM_news_lanterns-10" order="10" />
    <amr id="GUM_news_lanterns-11" order="11" />
    <amr id="GUM_news_lanterns-12" order="12" />
    <amr id="GUM_news_lanterns-13" order="13" />
    <amr id="GUM_news_lanterns-14" order="14" />
    <amr id="GUM_news_lanterns-15" order="15" />
    <amr id="GUM_news_lanterns-16" order="16" />
    <amr id="GUM_news_lanterns-17" order="17" />
    <amr id="GUM_news_lanterns-18" order="18" />
    <amr id="GUM_news_lanterns-19" order="19" />
    <amr id="GUM_news_lanterns-20" order="20" />
    <amr id="GUM_news_lanterns-21" order="21" />
    <amr id="GUM_news_lanterns-22" order="22" />
    <amr id="GUM_news_lanterns-23" order="23" />
    <amr id="GUM_news_lanterns-24" order="24" />
    <amr id="GUM_news_lanterns-25" order="25" />
    <amr id="GUM_news_lanterns-26" order="26" />
    <amr id="GUM_news_lanterns-27" order="27" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_news_lanterns-1" variable="f" concept="festival" />
        <mention id="GUM_news_lanterns-3" variable="c" concept="city" />
        <mention id="GUM_news_lanterns-4" variable="p2" concept="perform-01" />
        <mention id="GUM_news_lanterns-5" variable="f" concept="festival" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_news_lanterns-1" variable="c" concept="city" />
        <mention id="GUM_news_lanterns-3" variable="c2" concept="city" />
        <mention id="GUM_news_lanterns-3" variable="c6" concept="city" />
        <implicitrole id="GUM_news_lanterns-3" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_news_lanterns-7" variable="c2" concept="city" />
        <mention id="GUM_news_lanterns-9" variable="c" concept="city" />
        <mention id="GUM_news_lanterns-16" variable="c2" concept="city" />
        <implicitrole id="GUM_news_lanterns-18" parentvariable="l" parentconcept="local-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_news_lanterns-3" variable="c3" concept="country" />
        <mention id="GUM_news_lanterns-12" variable="c3" concept="country" />
        <mention id="GUM_news_lanterns-15" variable="c3" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_news_lanterns-3" variable="d" concept="date-entity" />
        <mention id="GUM_news_lanterns-25" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_news_lanterns-3" variable="f" concept="facility" />
        <mention id="GUM_news_lanterns-3" variable="p3" concept="park" />
        <mention id="GUM_news_lanterns-10" variable="m" concept="memorial" />
        <implicitrole id="GUM_news_lanterns-10" parentvariable="s2" parentconcept="surround-01" argument="ARG2" />
        <mention id="GUM_news_lanterns-12" variable="m2" concept="memorial" />
        <mention id="GUM_news_lanterns-14" variable="g" concept="grounds" />
        <mention id="GUM_news_lanterns-17" variable="g" concept="grounds" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_news_lanterns-3" variable="s4" concept="scene" />
        <mention id="GUM_news_lanterns-10" variable="s3" concept="scene" />
        <mention id="GUM_news_lanterns-16" variable="s2" concept="scene" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_news_lanterns-3" variable="l2" concept="lantern" />
        <mention id="GUM_news_lanterns-10" variable="l" concept="lantern" />
        <mention id="GUM_news_lanterns-16" variable="l" concept="lantern" />
        <mention id="GUM_news_lanterns-26" variable="l" concept="lantern" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_news_lanterns-3" variable="s" concept="start-01" />
        <mention id="GUM_news_lanterns-25" variable="o" concept="open-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_news_lanterns-4" variable="p" concept="pig" />
        <mention id="GUM_news_lanterns-6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_news_lanterns-5" variable="y" concept="year" />
        <mention id="GUM_news_lanterns-9" variable="y2" concept="year" />
        <mention id="GUM_news_lanterns-27" variable="y" concept="year" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_news_lanterns-7" variable="f" concept="festival" />
        <mention id="GUM_news_lanterns-8" variable="e" concept="event" />
        <mention id="GUM_news_lanterns-9" variable="e" concept="event" />
        <mention id="GUM_news_lanterns-9" variable="e3" concept="event" />
        <implicitrole id="GUM_news_lanterns-9" parentvariable="v2" parentconcept="visit-01" argument="ARG1" />
        <mention id="GUM_news_lanterns-15" variable="f" concept="festival" />
        <mention id="GUM_news_lanterns-16" variable="f2" concept="festival" />
        <mention id="GUM_news_lanterns-16" variable="e2" concept="event" />
        <mention id="GUM_news_lanterns-18" variable="e" concept="event" />
        <mention id="GUM_news_lanterns-22" variable="e" concept="event" />
        <mention id="GUM_news_lanterns-24" variable="f" concept="festival" />
        <mention id="GUM_news_lanterns-25" variable="f" concept="festival" />
        <implicitrole id="GUM_news_lanterns-26" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <mention id="GUM_news_lanterns-27" variable="f" concept="festival" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_news_lanterns-7" variable="c3" concept="celebrate-02" />
        <mention id="GUM_news_lanterns-15" variable="c2" concept="celebrate-02" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_news_lanterns-7" variable="f3" concept="festival" />
        <mention id="GUM_news_lanterns-15" variable="y" concept="year" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_news_lanterns-10" variable="s" concept="square" />
        <mention id="GUM_news_lanterns-25" variable="s3" concept="square" />
        <mention id="GUM_news_lanterns-26" variable="t3" concept="there" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_news_lanterns-16" variable="p" concept="person" />
        <implicitrole id="GUM_news_lanterns-16" parentvariable="b" parentconcept="buy-01" argument="ARG0" />
        <implicitrole id="GUM_news_lanterns-16" parentvariable="g" parentconcept="give-away-02" argument="ARG2" />
        <mention id="GUM_news_lanterns-17" variable="c" concept="crowd" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_news_lanterns-16" variable="l2" concept="lantern" />
        <mention id="GUM_news_lanterns-17" variable="l2" concept="lantern" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_news_lanterns-19" variable="f" concept="facility" />
        <mention id="GUM_news_lanterns-19" variable="s2" concept="station" />
        <mention id="GUM_news_lanterns-20" variable="s4" concept="station" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_news_lanterns-20" variable="d" concept="date-entity" />
        <mention id="GUM_news_lanterns-20" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_news_lanterns-21" variable="c2" concept="crowd" />
        <mention id="GUM_news_lanterns-23" variable="c" concept="crowd" />
        <mention id="GUM_news_lanterns-24" variable="c" concept="crowd" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_news_lanterns-21" variable="o" concept="or" />
        <mention id="GUM_news_lanterns-22" variable="s" concept="stop" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_news_lanterns-25" variable="i" concept="i" />
        <mention id="GUM_news_lanterns-26" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_news_lanterns-26" variable="p" concept="person" />
        <implicitrole id="GUM_news_lanterns-26" parentvariable="v" parentconcept="view-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
