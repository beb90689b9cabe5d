<document>
  <sentences docid="GUM_news_korea">
    <amr id="GUM_news_korea-1" order="1" />
    <amr id="GUM_news_korea-2" order="2" />
    <amr id="GUM_news_korea-3" order="3" />
    <amr id="GUM_news_korea-4" order="4" />
    <amr id="GUM_news_korea-5" order="5" />
    <amr id="GUM_news_korea-6" order="6" />
    <amr id="GUM_news_korea-7" order="7" />
    <amr id="GUM_news_korea-8" order="8" />
    <amr id="GUM_news_korea-9" order="9" />
    <amr id="GUM_news_korea-10" order="10" />
    <amr id="GUM_news_korea-11" order="11" />
    <amr id="GUM_news_korea-12" order="12" />
    <amr id="GUM_news_korea-13" order="13" />
    <amr id="GUM_news_korea-14" order="14" />
    <amr id="GUM_news_korea-15" order="15" />
    <amr id="GUM_news_korea-16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_news_korea-1" variable="c" concept="country" />
        <mention id="GUM_news_korea-3" variable="c" concept="country" />
        <mention id="GUM_news_korea-4" variable="c2" concept="country" />
        <mention id="GUM_news_korea-5" variable="c2" concept="country" />
        <implicitrole id="GUM_news_korea-6" parentvariable="p" parentconcept="perpetrate-01" argument="ARG2" />
        <mention id="GUM_news_korea-9" variable="c" concept="country" />
        <mention id="GUM_news_korea-9" variable="c2" concept="country" />
        <mention id="GUM_news_korea-12" variable="n2" concept="north" />
        <implicitrole id="GUM_news_korea-13" parentvariable="b" parentconcept="broadcast-01" argument="ARG2" />
        <mention id="GUM_news_korea-15" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_news_korea-1" variable="m" concept="military" />
        <mention id="GUM_news_korea-3" variable="m2" concept="military" />
        <implicitrole id="GUM_news_korea-6" parentvariable="f2" parentconcept="fire-01" argument="ARG0" />
        <mention id="GUM_news_korea-7" variable="m" concept="military" />
        <mention id="GUM_news_korea-7" variable="m2" concept="military" />
        <mention id="GUM_news_korea-8" variable="m" concept="military" />
        <mention id="GUM_news_korea-10" variable="m" concept="military" />
        <implicitrole id="GUM_news_korea-10" parentvariable="p5" parentconcept="prepare-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_news_korea-1" variable="s" concept="state" />
        <mention id="GUM_news_korea-3" variable="s2" concept="state" />
        <mention id="GUM_news_korea-8" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_news_korea-3" variable="s" concept="say-01" />
        <mention id="GUM_news_korea-4" variable="r" concept="report-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_news_korea-3" variable="n" concept="newspaper" />
        <mention id="GUM_news_korea-7" variable="p" concept="publication" />
        <mention id="GUM_news_korea-8" variable="i" concept="it" />
        <mention id="GUM_news_korea-10" variable="p" concept="publication" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_news_korea-4" variable="c3" concept="country" />
        <mention id="GUM_news_korea-5" variable="c" concept="country" />
        <mention id="GUM_news_korea-6" variable="s4" concept="south" />
        <implicitrole id="GUM_news_korea-8" parentvariable="p2" parentconcept="punish-01" argument="ARG1" />
        <mention id="GUM_news_korea-9" variable="c3" concept="country" />
        <mention id="GUM_news_korea-10" variable="e" concept="enemy" />
        <mention id="GUM_news_korea-10" variable="e2" concept="enemy" />
        <implicitrole id="GUM_news_korea-10" parentvariable="b" parentconcept="broadcast-01" argument="ARG0" />
        <mention id="GUM_news_korea-11" variable="c2" concept="country" />
        <mention id="GUM_news_korea-12" variable="c" concept="country" />
        <mention id="GUM_news_korea-13" variable="c" concept="country" />
        <mention id="GUM_news_korea-14" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_news_korea-4" variable="e" concept="exchange-01" />
        <mention id="GUM_news_korea-11" variable="a" concept="attack-01" />
        <mention id="GUM_news_korea-15" variable="e" concept="exchange-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_news_korea-4" variable="a2" concept="and" />
        <mention id="GUM_news_korea-16" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_news_korea-4" variable="f" concept="fire-01" />
        <mention id="GUM_news_korea-15" variable="f" concept="fire-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_news_korea-4" variable="y" concept="yesterday" />
        <mention id="GUM_news_korea-9" variable="y" concept="yesterday" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_news_korea-5" variable="m" concept="maniac" />
        <mention id="GUM_news_korea-6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_news_korea-5" variable="p" concept="provoke-01" />
        <mention id="GUM_news_korea-6" variable="a" concept="act-02" />
        <mention id="GUM_news_korea-8" variable="p" concept="provoke-01" />
        <implicitrole id="GUM_news_korea-8" parentvariable="p2" parentconcept="punish-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_news_korea-6" variable="f" concept="fire-01" />
        <mention id="GUM_news_korea-12" variable="f" concept="fire-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_news_korea-6" variable="s" concept="shell" />
        <mention id="GUM_news_korea-7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_news_korea-8" variable="p3" concept="person" />
        <mention id="GUM_news_korea-8" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_news_korea-9" variable="f" concept="fire-01" />
        <implicitrole id="GUM_news_korea-12" parentvariable="r" parentconcept="retaliate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_news_korea-9" variable="p" concept="propaganda" />
        <mention id="GUM_news_korea-10" variable="p4" concept="propaganda" />
        <mention id="GUM_news_korea-13" variable="p" concept="propaganda" />
        <mention id="GUM_news_korea-15" variable="p" concept="propaganda" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_news_korea-10" variable="t2" concept="tool" />
        <mention id="GUM_news_korea-13" variable="l" concept="loudspeaker" />
        <mention id="GUM_news_korea-15" variable="l" concept="loudspeaker" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_news_korea-10" variable="b" concept="broadcast-01" />
        <mention id="GUM_news_korea-13" variable="b" concept="broadcast-01" />
        <mention id="GUM_news_korea-14" variable="b2" concept="broadcast-01" />
        <mention id="GUM_news_korea-15" variable="b2" concept="broadcast-01" />
        <implicitrole id="GUM_news_korea-15" parentvariable="r" parentconcept="respond-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_news_korea-11" variable="c3" concept="city" />
        <implicitrole id="GUM_news_korea-11" parentvariable="n3" parentconcept="near-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_news_korea-13" variable="s" concept="start-01" />
        <mention id="GUM_news_korea-14" variable="b" concept="begin-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
