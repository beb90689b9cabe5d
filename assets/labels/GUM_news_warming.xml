<document>
  <sentences docid="GUM_news_warming">
    <amr id="GUM_news_warming-1" order="1" />
    <amr id="GUM_news_warming-2" order="2" />
    <amr id="GUM_news_warming-3" order="3" />
    <amr id="GUM_news_warming-4" order="4" />
    <amr id="GUM_news_warming-5" order="5" />
    <amr id="GUM_news_warming-6" order="6" />
    <amr id="GUM_news_warming-7" order="7" />
    <amr id="GUM_news_warming-8" order="8" />
    <amr id="GUM_news_warming-9" order="9" />
    <amr id="GUM_news_warming-10" order="10" />
    <amr id="GUM_news_warming-11" order="11" />
    <amr id="GUM_news_warming-12" order="12" />
    <amr id="GUM_news_warming-13" order="13" />
    <amr id="GUM_news_warming-14" order="14" />
    <amr id="GUM_news_warming-15" order="15" />
    <amr id="GUM_news_warming-16" order="16" />
    <amr id="GUM_news_warming-17" order="17" />
    <amr id="GUM_news_warming-18" order="18" />
    <amr id="GUM_news_warming-19" order="19" />
    <amr id="GUM_news_warming-20" order="20" />
    <amr id="GUM_news_warming-21" order="21" />
    <amr id="GUM_news_warming-22" order="22" />
    <amr id="GUM_news_warming-23" order="23" />
    <amr id="GUM_news_warming-24" order="24" />
    <amr id="GUM_news_warming-25" order="25" />
    <amr id="GUM_news_warming-26" order="26" />
    <amr id="GUM_news_warming-27" order="27" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_news_warming-1" variable="s" concept="scientist" />
        <mention id="GUM_news_warming-3" variable="t" concept="team" />
        <implicitrole id="GUM_news_warming-4" parentvariable="s" parentconcept="study-01" argument="ARG0" />
        <mention id="GUM_news_warming-5" variable="s" concept="scientist" />
        <implicitrole id="GUM_news_warming-5" parentvariable="e2" parentconcept="examine-01" argument="ARG0" />
        <implicitrole id="GUM_news_warming-6" parentvariable="c" parentconcept="consider-02" argument="ARG0" />
        <mention id="GUM_news_warming-7" variable="t" concept="they" />
        <mention id="GUM_news_warming-16" variable="p" concept="person" />
        <implicitrole id="GUM_news_warming-21" parentvariable="f" parentconcept="find-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_news_warming-1" variable="a" concept="analyze-01" />
        <mention id="GUM_news_warming-3" variable="a" concept="analyze-01" />
        <mention id="GUM_news_warming-4" variable="s" concept="study-01" />
        <implicitrole id="GUM_news_warming-8" parentvariable="c" parentconcept="coauthor-01" argument="ARG1" />
        <mention id="GUM_news_warming-11" variable="s" concept="study-01" />
        <mention id="GUM_news_warming-27" variable="s2" concept="study-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_news_warming-1" variable="a2" concept="affect-01" />
        <mention id="GUM_news_warming-3" variable="a4" concept="affect-01" />
        <mention id="GUM_news_warming-9" variable="a" concept="affect-01" />
        <implicitrole id="GUM_news_warming-9" parentvariable="o3" parentconcept="offset-01" argument="ARG1" />
        <implicitrole id="GUM_news_warming-9" parentvariable="r" parentconcept="reinforce-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_news_warming-1" variable="w" concept="warm-01" />
        <mention id="GUM_news_warming-3" variable="w" concept="warm-01" />
        <mention id="GUM_news_warming-19" variable="w" concept="warm-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_news_warming-1" variable="o" concept="ozone" />
        <mention id="GUM_news_warming-3" variable="o" concept="ozone" />
        <mention id="GUM_news_warming-6" variable="o" concept="ozone" />
        <mention id="GUM_news_warming-9" variable="o" concept="ozone" />
        <mention id="GUM_news_warming-11" variable="o2" concept="ozone" />
        <mention id="GUM_news_warming-11" variable="o" concept="ozone" />
        <mention id="GUM_news_warming-12" variable="o" concept="ozone" />
        <mention id="GUM_news_warming-13" variable="o2" concept="ozone" />
        <mention id="GUM_news_warming-13" variable="o3" concept="ozone" />
        <mention id="GUM_news_warming-14" variable="o" concept="ozone" />
        <mention id="GUM_news_warming-15" variable="o2" concept="ozone" />
        <mention id="GUM_news_warming-16" variable="o" concept="ozone" />
        <mention id="GUM_news_warming-23" variable="o" concept="ozone" />
        <mention id="GUM_news_warming-26" variable="o" concept="ozone" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_news_warming-1" variable="c" concept="crop" />
        <mention id="GUM_news_warming-3" variable="a6" concept="and" />
        <mention id="GUM_news_warming-5" variable="c" concept="crop" />
        <mention id="GUM_news_warming-9" variable="c3" concept="crop" />
        <mention id="GUM_news_warming-12" variable="c" concept="crop" />
        <mention id="GUM_news_warming-13" variable="c3" concept="crop" />
        <mention id="GUM_news_warming-22" variable="c2" concept="crop" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_news_warming-3" variable="c" concept="country" />
        <mention id="GUM_news_warming-14" variable="c" concept="country" />
        <mention id="GUM_news_warming-18" variable="c" concept="country" />
        <mention id="GUM_news_warming-24" variable="c" concept="country" />
        <mention id="GUM_news_warming-25" variable="c2" concept="country" />
        <mention id="GUM_news_warming-26" variable="c2" concept="country" />
        <mention id="GUM_news_warming-27" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_news_warming-3" variable="p" concept="pollute-01" />
        <mention id="GUM_news_warming-6" variable="p" concept="pollute-01" />
        <mention id="GUM_news_warming-9" variable="p" concept="pollute-01" />
        <mention id="GUM_news_warming-16" variable="p2" concept="pollute-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_news_warming-3" variable="p2" concept="produce-01" />
        <mention id="GUM_news_warming-5" variable="y" concept="yield-01" />
        <mention id="GUM_news_warming-12" variable="y" concept="yield-01" />
        <mention id="GUM_news_warming-13" variable="y" concept="yield" />
        <mention id="GUM_news_warming-22" variable="y" concept="yield-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_news_warming-3" variable="s" concept="soybean" />
        <mention id="GUM_news_warming-15" variable="s4" concept="soybean" />
        <mention id="GUM_news_warming-16" variable="s" concept="soybean" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_news_warming-3" variable="w2" concept="wheat" />
        <mention id="GUM_news_warming-13" variable="w" concept="wheat" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_news_warming-3" variable="m" concept="maize" />
        <mention id="GUM_news_warming-13" variable="m" concept="maize" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_news_warming-5" variable="d" concept="date-entity" />
        <mention id="GUM_news_warming-7" variable="d3" concept="date-entity" />
        <mention id="GUM_news_warming-10" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_news_warming-5" variable="f2" concept="food" />
        <mention id="GUM_news_warming-7" variable="f" concept="food" />
        <mention id="GUM_news_warming-17" variable="f" concept="food" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_news_warming-6" variable="l" concept="level" />
        <mention id="GUM_news_warming-9" variable="f" concept="future" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_news_warming-8" variable="p" concept="person" />
        <mention id="GUM_news_warming-12" variable="p" concept="person" />
        <mention id="GUM_news_warming-21" variable="p" concept="person" />
        <mention id="GUM_news_warming-24" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_news_warming-8" variable="n2" concept="newspaper" />
        <mention id="GUM_news_warming-24" variable="n3" concept="newspaper" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_news_warming-8" variable="c3" concept="climate" />
        <mention id="GUM_news_warming-9" variable="c2" concept="climate" />
        <mention id="GUM_news_warming-13" variable="c2" concept="climate" />
        <mention id="GUM_news_warming-20" variable="c2" concept="climate" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_news_warming-9" variable="c" concept="change-01" />
        <mention id="GUM_news_warming-13" variable="c" concept="change-01" />
        <mention id="GUM_news_warming-20" variable="c" concept="change-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_news_warming-11" variable="t" concept="temperature" />
        <implicitrole id="GUM_news_warming-11" parentvariable="i" parentconcept="increase-01" argument="ARG0" />
        <mention id="GUM_news_warming-12" variable="t2" concept="temperature" />
        <mention id="GUM_news_warming-13" variable="h" concept="heat" />
        <mention id="GUM_news_warming-16" variable="h" concept="heat" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_news_warming-11" variable="a" concept="and" />
        <mention id="GUM_news_warming-12" variable="a" concept="and" />
        <implicitrole id="GUM_news_warming-12" parentvariable="l" parentconcept="look-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_news_warming-14" variable="a" concept="air" />
        <mention id="GUM_news_warming-14" variable="a3" concept="air" />
        <mention id="GUM_news_warming-22" variable="a" concept="air" />
        <mention id="GUM_news_warming-23" variable="a2" concept="air" />
        <mention id="GUM_news_warming-26" variable="a3" concept="air" />
        <mention id="GUM_news_warming-26" variable="a5" concept="air" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_news_warming-14" variable="q" concept="quality" />
        <mention id="GUM_news_warming-22" variable="q" concept="quality" />
        <mention id="GUM_news_warming-23" variable="q" concept="quality" />
        <mention id="GUM_news_warming-26" variable="q" concept="quality" />
        <mention id="GUM_news_warming-26" variable="q2" concept="quality" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_news_warming-17" variable="c" concept="concentrate-02" />
        <mention id="GUM_news_warming-18" variable="l" concept="level" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_news_warming-17" variable="d" concept="dioxide" />
        <mention id="GUM_news_warming-18" variable="d" concept="dioxide" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_news_warming-17" variable="s" concept="supply-01" />
        <implicitrole id="GUM_news_warming-17" parentvariable="a" parentconcept="affect-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_news_warming-21" variable="r" concept="reduce-01" />
        <mention id="GUM_news_warming-22" variable="c" concept="cleanup-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_news_warming-24" variable="o" concept="ozone" />
        <mention id="GUM_news_warming-25" variable="o" concept="ozone" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_news_warming-24" variable="d" concept="drop-01" />
        <mention id="GUM_news_warming-25" variable="d" concept="decline-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
