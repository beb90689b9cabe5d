<document>
  <sentences docid="GUM_news_hackers">
    <amr id="GUM_news_hackers-1" order="1" />
    <amr id="GUM_news_hackers-2" order="2" />
    <amr id="GUM_news_hackers-3" order="3" />
    <amr id="GUM_news_hackers-4" order="4" />
    <amr id="GUM_news_hackers-5" order="5" />
    <amr id="GUM_news_hackers-6" order="6" />
    <amr id="GUM_news_hackers-7" order="7" />
    <amr id="GUM_news_hackers-8" order="8" />
    <amr id="GUM_news_hackers-9" order="9" />
    <amr id="GUM_news_hackers-10" order="10" />
    <amr id="GUM_news_hackers-11" order="11" />
    <amr id="GUM_news_hackers-12" order="12" />
    <amr id="GUM_news_hackers-13" order="13" />
    <amr id="GUM_news_hackers-14" order="14" />
    <amr id="GUM_news_hackers-15" order="15" />
    <amr id="GUM_news_hackers-16" order="16" />
    <amr id="GUM_news_hackers-17" order="17" />
    <amr id="GUM_news_hackers-18" order="18" />
    <amr id="GUM_news_hackers-19" order="19" />
    <amr id="GUM_news_hackers-20" order="20" />
    <amr id="GUM_news_hackers-21" order="21" />
    <amr id="GUM_news_hackers-22" order="22" />
    <amr id="GUM_news_hackers-23" order="23" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_news_hackers-1" variable="p" concept="person" />
        <mention id="GUM_news_hackers-3" variable="p2" concept="person" />
        <mention id="GUM_news_hackers-15" variable="g" concept="group" />
        <implicitrole id="GUM_news_hackers-20" parentvariable="a2" parentconcept="attack-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_news_hackers-1" variable="a" concept="attack-01" />
        <mention id="GUM_news_hackers-3" variable="a" concept="attack-01" />
        <mention id="GUM_news_hackers-4" variable="a" concept="attack-01" />
        <mention id="GUM_news_hackers-5" variable="i" concept="incident" />
        <mention id="GUM_news_hackers-12" variable="e" concept="effort-01" />
        <mention id="GUM_news_hackers-21" variable="a" concept="attack-01" />
        <mention id="GUM_news_hackers-22" variable="a5" concept="attack-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_news_hackers-1" variable="o" concept="organization" />
        <mention id="GUM_news_hackers-3" variable="o" concept="organization" />
        <mention id="GUM_news_hackers-5" variable="o" concept="organization" />
        <mention id="GUM_news_hackers-6" variable="o2" concept="organization" />
        <mention id="GUM_news_hackers-7" variable="r" concept="religious-group" />
        <mention id="GUM_news_hackers-8" variable="o" concept="organization" />
        <mention id="GUM_news_hackers-9" variable="o" concept="organization" />
        <implicitrole id="GUM_news_hackers-9" parentvariable="w2" parentconcept="wage-01" argument="ARG0" />
        <implicitrole id="GUM_news_hackers-10" parentvariable="f" parentconcept="file-01" argument="ARG0" />
        <mention id="GUM_news_hackers-11" variable="r" concept="religious-group" />
        <implicitrole id="GUM_news_hackers-11" parentvariable="w" parentconcept="war-01" argument="ARG1" />
        <mention id="GUM_news_hackers-12" variable="r" concept="religious-group" />
        <mention id="GUM_news_hackers-14" variable="r" concept="religious-group" />
        <mention id="GUM_news_hackers-15" variable="r" concept="religious-group" />
        <mention id="GUM_news_hackers-17" variable="c" concept="church" />
        <mention id="GUM_news_hackers-21" variable="o" concept="organization" />
        <implicitrole id="GUM_news_hackers-21" parentvariable="c2" parentconcept="criticize-01" argument="ARG1" />
        <mention id="GUM_news_hackers-22" variable="r" concept="religious-group" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_news_hackers-1" variable="w" concept="website" />
        <mention id="GUM_news_hackers-3" variable="w" concept="website" />
        <implicitrole id="GUM_news_hackers-3" parentvariable="s" parentconcept="shut-down-05" argument="ARG1" />
        <mention id="GUM_news_hackers-12" variable="h" concept="homepage" />
        <mention id="GUM_news_hackers-15" variable="w" concept="website" />
        <mention id="GUM_news_hackers-17" variable="w" concept="website" />
        <mention id="GUM_news_hackers-18" variable="s5" concept="site" />
        <implicitrole id="GUM_news_hackers-19" parentvariable="a2" parentconcept="access-01" argument="ARG1" />
        <implicitrole id="GUM_news_hackers-19" parentvariable="l" parentconcept="load-01" argument="ARG1" />
        <implicitrole id="GUM_news_hackers-19" parentvariable="l2" parentconcept="load-01" argument="ARG1" />
        <mention id="GUM_news_hackers-20" variable="s2" concept="site" />
        <mention id="GUM_news_hackers-21" variable="w" concept="website" />
        <mention id="GUM_news_hackers-22" variable="w" concept="website" />
        <mention id="GUM_news_hackers-23" variable="s" concept="site" />
        <mention id="GUM_news_hackers-23" variable="w" concept="website" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_news_hackers-3" variable="i" concept="internet" />
        <mention id="GUM_news_hackers-7" variable="i" concept="internet" />
        <mention id="GUM_news_hackers-8" variable="i2" concept="internet" />
        <mention id="GUM_news_hackers-11" variable="i3" concept="internet" />
        <mention id="GUM_news_hackers-13" variable="n2" concept="net" />
        <mention id="GUM_news_hackers-14" variable="i2" concept="internet" />
        <mention id="GUM_news_hackers-21" variable="i" concept="internet" />
        <mention id="GUM_news_hackers-22" variable="i3" concept="internet" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_news_hackers-4" variable="w" concept="website" />
        <mention id="GUM_news_hackers-5" variable="s2" concept="site" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_news_hackers-5" variable="a" concept="attempt-01" />
        <mention id="GUM_news_hackers-6" variable="r" concept="request-01" />
        <mention id="GUM_news_hackers-8" variable="a" concept="attempt-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_news_hackers-5" variable="v" concept="video" />
        <mention id="GUM_news_hackers-6" variable="v" concept="video" />
        <mention id="GUM_news_hackers-8" variable="v" concept="video" />
        <mention id="GUM_news_hackers-9" variable="v" concept="video" />
        <mention id="GUM_news_hackers-11" variable="v" concept="video" />
        <mention id="GUM_news_hackers-14" variable="v" concept="video" />
        <mention id="GUM_news_hackers-22" variable="v" concept="video" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_news_hackers-5" variable="p3" concept="person" />
        <mention id="GUM_news_hackers-8" variable="p2" concept="person" />
        <mention id="GUM_news_hackers-9" variable="p3" concept="person" />
        <mention id="GUM_news_hackers-11" variable="p2" concept="person" />
        <mention id="GUM_news_hackers-14" variable="p4" concept="person" />
        <mention id="GUM_news_hackers-22" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_news_hackers-5" variable="p4" concept="publication" />
        <mention id="GUM_news_hackers-6" variable="c2" concept="company" />
        <implicitrole id="GUM_news_hackers-6" parentvariable="r" parentconcept="request-01" argument="ARG2" />
        <implicitrole id="GUM_news_hackers-6" parentvariable="t" parentconcept="take-down-22" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_news_hackers-7" variable="p" concept="person" />
        <mention id="GUM_news_hackers-8" variable="p" concept="person" />
        <implicitrole id="GUM_news_hackers-8" parentvariable="w" parentconcept="write-01" argument="ARG0" />
        <mention id="GUM_news_hackers-9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_news_hackers-7" variable="i2" concept="it" />
        <mention id="GUM_news_hackers-8" variable="c" concept="conflict-01" />
        <mention id="GUM_news_hackers-9" variable="c2" concept="conflict-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_news_hackers-9" variable="w" concept="war-01" />
        <mention id="GUM_news_hackers-10" variable="w" concept="war-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_news_hackers-9" variable="w3" concept="website" />
        <mention id="GUM_news_hackers-21" variable="p2" concept="publication" />
        <implicitrole id="GUM_news_hackers-21" parentvariable="p4" parentconcept="post-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_news_hackers-10" variable="p" concept="person" />
        <implicitrole id="GUM_news_hackers-10" parentvariable="s2" parentconcept="seize-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_news_hackers-11" variable="i2" concept="i" />
        <implicitrole id="GUM_news_hackers-11" parentvariable="b" parentconcept="blog-01" argument="ARG0" />
        <mention id="GUM_news_hackers-12" variable="p" concept="person" />
        <mention id="GUM_news_hackers-14" variable="p" concept="person" />
        <mention id="GUM_news_hackers-15" variable="i" concept="i" />
        <mention id="GUM_news_hackers-16" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_news_hackers-11" variable="o" concept="obsess-01" />
        <mention id="GUM_news_hackers-11" variable="i" concept="insurgency" />
        <mention id="GUM_news_hackers-14" variable="o" concept="obsess-01" />
        <mention id="GUM_news_hackers-14" variable="i" concept="insurgency" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_news_hackers-12" variable="p4" concept="product" />
        <mention id="GUM_news_hackers-15" variable="t2" concept="tool" />
        <mention id="GUM_news_hackers-16" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_news_hackers-23" variable="v2" concept="visit-01" />
        <implicitrole id="GUM_news_hackers-23" parentvariable="c" parentconcept="come-03" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
