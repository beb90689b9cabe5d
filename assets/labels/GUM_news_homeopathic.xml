<document>
  <sentences docid="GUM_news_homeopathic">
    <amr id="GUM_news_homeopathic-1" order="1" />
    <amr id="GUM_news_homeopathic-2" order="2" />
    <amr id="GUM_news_homeopathic-3" order="3" />
    <amr id="GUM_news_homeopathic-4" order="4" />
    <amr id="GUM_news_homeopathic-5" order="5" />
    <amr id="GUM_news_homeopathic-6" order="6" />
    <amr id="GUM_news_homeopathic-7" order="7" />
    <amr id="GUM_news_homeopathic-8" order="8" />
    <amr id="GUM_news_homeopathic-9" order="9" />
    <amr id="GUM_news_homeopathic-10" order="10" />
    <amr id="GUM_news_homeopathic-11" order="11" />
    <amr id="GUM_news_homeopathic-12" order="12" />
    <amr id="GUM_news_homeopathic-13" order="13" />
    <amr id="GUM_news_homeopathic-14" order="14" />
    <amr id="GUM_news_homeopathic-15" order="15" />
    <amr id="GUM_news_homeopathic-16" order="16" />
    <amr id="GUM_news_homeopathic-17" order="17" />
    <amr id="GUM_news_homeopathic-18" order="18" />
    <amr id="GUM_news_homeopathic-19" order="19" />
    <amr id="GUM_news_homeopathic-20" order="20" />
    <amr id="GUM_news_homeopathic-21" order="21" />
    <amr id="GUM_news_homeopathic-22" order="22" />
    <amr id="GUM_news_homeopathic-23" order="23" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_news_homeopathic-1" variable="p2" concept="person" />
        <implicitrole id="GUM_news_homeopathic-1" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="GUM_news_homeopathic-3" variable="a" concept="and" />
        <mention id="GUM_news_homeopathic-4" variable="t" concept="they" />
        <mention id="GUM_news_homeopathic-8" variable="p2" concept="person" />
        <mention id="GUM_news_homeopathic-11" variable="p4" concept="person" />
        <mention id="GUM_news_homeopathic-13" variable="p4" concept="person" />
        <mention id="GUM_news_homeopathic-14" variable="f" concept="family" />
        <mention id="GUM_news_homeopathic-15" variable="t2" concept="they" />
        <implicitrole id="GUM_news_homeopathic-15" parentvariable="f" parentconcept="favor-01" argument="ARG0" />
        <mention id="GUM_news_homeopathic-17" variable="p" concept="person" />
        <mention id="GUM_news_homeopathic-20" variable="p2" concept="person" />
        <mention id="GUM_news_homeopathic-20" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_news_homeopathic-1" variable="p4" concept="person" />
        <implicitrole id="GUM_news_homeopathic-1" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="GUM_news_homeopathic-1" parentvariable="t" parentconcept="treat-03" argument="ARG1" />
        <mention id="GUM_news_homeopathic-3" variable="p3" concept="person" />
        <mention id="GUM_news_homeopathic-4" variable="s" concept="she" />
        <mention id="GUM_news_homeopathic-8" variable="p" concept="person" />
        <mention id="GUM_news_homeopathic-8" variable="c" concept="child" />
        <implicitrole id="GUM_news_homeopathic-8" parentvariable="a2" parentconcept="age-01" argument="ARG1" />
        <implicitrole id="GUM_news_homeopathic-8" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="GUM_news_homeopathic-9" variable="p3" concept="person" />
        <mention id="GUM_news_homeopathic-10" variable="p" concept="person" />
        <mention id="GUM_news_homeopathic-10" variable="b" concept="baby" />
        <mention id="GUM_news_homeopathic-11" variable="p3" concept="person" />
        <mention id="GUM_news_homeopathic-11" variable="s6" concept="she" />
        <mention id="GUM_news_homeopathic-12" variable="p" concept="person" />
        <mention id="GUM_news_homeopathic-13" variable="p3" concept="person" />
        <mention id="GUM_news_homeopathic-14" variable="p" concept="person" />
        <mention id="GUM_news_homeopathic-15" variable="p" concept="person" />
        <mention id="GUM_news_homeopathic-15" variable="s2" concept="she" />
        <mention id="GUM_news_homeopathic-16" variable="p5" concept="person" />
        <mention id="GUM_news_homeopathic-17" variable="p3" concept="person" />
        <implicitrole id="GUM_news_homeopathic-17" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="GUM_news_homeopathic-17" parentvariable="g" parentconcept="give-01" argument="ARG2" />
        <mention id="GUM_news_homeopathic-18" variable="p" concept="person" />
        <mention id="GUM_news_homeopathic-19" variable="s3" concept="she" />
        <implicitrole id="GUM_news_homeopathic-20" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="GUM_news_homeopathic-20" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_news_homeopathic-1" variable="d" concept="die-01" />
        <mention id="GUM_news_homeopathic-3" variable="d" concept="die-01" />
        <mention id="GUM_news_homeopathic-4" variable="d" concept="die-01" />
        <mention id="GUM_news_homeopathic-10" variable="d3" concept="die-01" />
        <mention id="GUM_news_homeopathic-18" variable="d2" concept="die-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_news_homeopathic-1" variable="p" concept="prosecute-01" />
        <mention id="GUM_news_homeopathic-3" variable="t" concept="try-02" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_news_homeopathic-1" variable="t" concept="treat-03" />
        <mention id="GUM_news_homeopathic-9" variable="t" concept="treat-03" />
      </identchain>
      <identchain relationid="rel-5">
        <implicitrole id="GUM_news_homeopathic-1" parentvariable="p" parentconcept="prosecute-01" argument="ARG2" />
        <mention id="GUM_news_homeopathic-3" variable="m" concept="manslaughter" />
        <implicitrole id="GUM_news_homeopathic-20" parentvariable="g" parentconcept="guilty-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_news_homeopathic-3" variable="p" concept="person" />
        <mention id="GUM_news_homeopathic-9" variable="p" concept="person" />
        <mention id="GUM_news_homeopathic-10" variable="h2" concept="he" />
        <mention id="GUM_news_homeopathic-16" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_news_homeopathic-3" variable="p2" concept="person" />
        <mention id="GUM_news_homeopathic-11" variable="p6" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_news_homeopathic-4" variable="e" concept="eczema" />
        <mention id="GUM_news_homeopathic-6" variable="e2" concept="eczema" />
        <mention id="GUM_news_homeopathic-8" variable="e" concept="eczema" />
        <implicitrole id="GUM_news_homeopathic-9" parentvariable="t" parentconcept="treat-03" argument="ARG2" />
        <mention id="GUM_news_homeopathic-11" variable="e" concept="eczema" />
        <mention id="GUM_news_homeopathic-13" variable="e" concept="eczema" />
        <mention id="GUM_news_homeopathic-14" variable="i" concept="ill-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_news_homeopathic-4" variable="i" concept="infect-01" />
        <mention id="GUM_news_homeopathic-10" variable="i" concept="infect-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_news_homeopathic-4" variable="s3" concept="shun-01" />
        <mention id="GUM_news_homeopathic-14" variable="s" concept="shun-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_news_homeopathic-4" variable="t2" concept="treat-03" />
        <mention id="GUM_news_homeopathic-14" variable="t" concept="treat-03" />
        <implicitrole id="GUM_news_homeopathic-14" parentvariable="i3" parentconcept="instead-of-91" argument="ARG2" />
        <mention id="GUM_news_homeopathic-15" variable="t3" concept="treat-03" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_news_homeopathic-4" variable="h" concept="homeopathy" />
        <mention id="GUM_news_homeopathic-5" variable="h" concept="homeopathy" />
        <mention id="GUM_news_homeopathic-15" variable="h" concept="homeopathy" />
        <mention id="GUM_news_homeopathic-20" variable="h2" concept="homeopathy" />
        <mention id="GUM_news_homeopathic-21" variable="h2" concept="homeopathy" />
        <mention id="GUM_news_homeopathic-23" variable="h2" concept="homeopathy" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_news_homeopathic-8" variable="s2" concept="send-01" />
        <implicitrole id="GUM_news_homeopathic-9" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_news_homeopathic-10" variable="s2" concept="skin" />
        <mention id="GUM_news_homeopathic-11" variable="s4" concept="skin" />
        <mention id="GUM_news_homeopathic-19" variable="s2" concept="skin" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_news_homeopathic-11" variable="c" concept="crown" />
        <mention id="GUM_news_homeopathic-13" variable="g" concept="government-organization" />
        <implicitrole id="GUM_news_homeopathic-17" parentvariable="a" parentconcept="accuse-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_news_homeopathic-11" variable="p" concept="person" />
        <mention id="GUM_news_homeopathic-13" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_news_homeopathic-11" variable="l3" concept="life" />
        <mention id="GUM_news_homeopathic-13" variable="l2" concept="life" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_news_homeopathic-11" variable="t" concept="temporal-quantity" />
        <mention id="GUM_news_homeopathic-13" variable="t2" concept="temporal-quantity" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_news_homeopathic-11" variable="t2" concept="thing" />
        <mention id="GUM_news_homeopathic-11" variable="s8" concept="suck-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_news_homeopathic-13" variable="p2" concept="play-02" />
        <implicitrole id="GUM_news_homeopathic-13" parentvariable="k" parentconcept="know-01" argument="ARG1" />
        <implicitrole id="GUM_news_homeopathic-13" parentvariable="d2" parentconcept="discuss-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_news_homeopathic-16" variable="s2" concept="send-01" />
        <implicitrole id="GUM_news_homeopathic-16" parentvariable="p" parentconcept="plead-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_news_homeopathic-16" variable="p" concept="plead-01" />
        <implicitrole id="GUM_news_homeopathic-16" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_news_homeopathic-17" variable="c2" concept="country" />
        <mention id="GUM_news_homeopathic-20" variable="c5" concept="country" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_news_homeopathic-18" variable="b" concept="before" />
        <mention id="GUM_news_homeopathic-19" variable="t" concept="time" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_news_homeopathic-20" variable="p" concept="person" />
        <implicitrole id="GUM_news_homeopathic-20" parentvariable="d3" parentconcept="defend-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_news_homeopathic-21" variable="s" concept="substance" />
        <implicitrole id="GUM_news_homeopathic-21" parentvariable="g" parentconcept="give-01" argument="ARG1" />
        <mention id="GUM_news_homeopathic-22" variable="s" concept="substance" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_news_homeopathic-21" variable="f2" concept="form" />
        <mention id="GUM_news_homeopathic-22" variable="d" concept="dilute-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
