<document>
  <sentences docid="GUM_news_imprisoned">
    <amr id="GUM_news_imprisoned-1" order="1" />
    <amr id="GUM_news_imprisoned-2" order="2" />
    <amr id="GUM_news_imprisoned-3" order="3" />
    <amr id="GUM_news_imprisoned-4" order="4" />
    <amr id="GUM_news_imprisoned-5" order="5" />
    <amr id="GUM_news_imprisoned-6" order="6" />
    <amr id="GUM_news_imprisoned-7" order="7" />
    <amr id="GUM_news_imprisoned-8" order="8" />
    <amr id="GUM_news_imprisoned-9" order="9" />
    <amr id="GUM_news_imprisoned-10" order="10" />
    <amr id="GUM_news_imprisoned-11" order="11" />
    <amr id="GUM_news_imprisoned-12" order="12" />
    <amr id="GUM_news_imprisoned-13" order="13" />
    <amr id="GUM_news_imprisoned-14" order="14" />
    <amr id="GUM_news_imprisoned-15" order="15" />
    <amr id="GUM_news_imprisoned-16" order="16" />
    <amr id="GUM_news_imprisoned-17" order="17" />
    <amr id="GUM_news_imprisoned-18" order="18" />
    <amr id="GUM_news_imprisoned-19" order="19" />
    <amr id="GUM_news_imprisoned-20" order="20" />
    <amr id="GUM_news_imprisoned-21" order="21" />
    <amr id="GUM_news_imprisoned-22" order="22" />
    <amr id="GUM_news_imprisoned-23" order="23" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_news_imprisoned-1" variable="w" concept="woman" />
        <mention id="GUM_news_imprisoned-3" variable="w" concept="woman" />
        <mention id="GUM_news_imprisoned-5" variable="p" concept="person" />
        <mention id="GUM_news_imprisoned-6" variable="s" concept="she" />
        <mention id="GUM_news_imprisoned-7" variable="s" concept="she" />
        <mention id="GUM_news_imprisoned-8" variable="p" concept="person" />
        <mention id="GUM_news_imprisoned-9" variable="p" concept="person" />
        <mention id="GUM_news_imprisoned-10" variable="i" concept="i" />
        <mention id="GUM_news_imprisoned-10" variable="p3" concept="person" />
        <mention id="GUM_news_imprisoned-11" variable="i" concept="i" />
        <mention id="GUM_news_imprisoned-12" variable="s2" concept="she" />
        <mention id="GUM_news_imprisoned-12" variable="c2" concept="city" />
        <mention id="GUM_news_imprisoned-13" variable="p" concept="person" />
        <mention id="GUM_news_imprisoned-14" variable="p" concept="person" />
        <mention id="GUM_news_imprisoned-15" variable="s" concept="she" />
        <mention id="GUM_news_imprisoned-16" variable="p" concept="person" />
        <mention id="GUM_news_imprisoned-17" variable="s2" concept="she" />
        <mention id="GUM_news_imprisoned-18" variable="s" concept="she" />
        <implicitrole id="GUM_news_imprisoned-19" parentvariable="a" parentconcept="allege-01" argument="ARG0" />
        <mention id="GUM_news_imprisoned-20" variable="s" concept="she" />
        <mention id="GUM_news_imprisoned-21" variable="s" concept="she" />
        <mention id="GUM_news_imprisoned-22" variable="p" concept="person" />
        <mention id="GUM_news_imprisoned-23" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_news_imprisoned-1" variable="o" concept="organization" />
        <mention id="GUM_news_imprisoned-3" variable="o" concept="organization" />
        <mention id="GUM_news_imprisoned-4" variable="r" concept="religious-group" />
        <mention id="GUM_news_imprisoned-5" variable="c5" concept="church" />
        <implicitrole id="GUM_news_imprisoned-7" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <implicitrole id="GUM_news_imprisoned-8" parentvariable="s" parentconcept="send-01" argument="ARG0" />
        <implicitrole id="GUM_news_imprisoned-9" parentvariable="t" parentconcept="take-away-05" argument="ARG0" />
        <implicitrole id="GUM_news_imprisoned-9" parentvariable="f" parentconcept="force-01" argument="ARG0" />
        <mention id="GUM_news_imprisoned-10" variable="c" concept="church" />
        <implicitrole id="GUM_news_imprisoned-10" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="GUM_news_imprisoned-11" variable="c" concept="church" />
        <mention id="GUM_news_imprisoned-12" variable="r" concept="religious-group" />
        <implicitrole id="GUM_news_imprisoned-12" parentvariable="l" parentconcept="lose-02" argument="ARG2" />
        <implicitrole id="GUM_news_imprisoned-13" parentvariable="k" parentconcept="keep-01" argument="ARG0" />
        <implicitrole id="GUM_news_imprisoned-15" parentvariable="t" parentconcept="task-01" argument="ARG0" />
        <mention id="GUM_news_imprisoned-17" variable="c" concept="church" />
        <implicitrole id="GUM_news_imprisoned-17" parentvariable="s" parentconcept="send-01" argument="ARG0" />
        <mention id="GUM_news_imprisoned-18" variable="c" concept="church" />
        <mention id="GUM_news_imprisoned-19" variable="c" concept="church" />
        <implicitrole id="GUM_news_imprisoned-19" parentvariable="a" parentconcept="allege-01" argument="ARG3" />
        <implicitrole id="GUM_news_imprisoned-20" parentvariable="f" parentconcept="force-01" argument="ARG0" />
        <implicitrole id="GUM_news_imprisoned-21" parentvariable="f" parentconcept="force-01" argument="ARG0" />
        <mention id="GUM_news_imprisoned-22" variable="t" concept="they" />
        <mention id="GUM_news_imprisoned-22" variable="c3" concept="church" />
        <mention id="GUM_news_imprisoned-23" variable="c2" concept="church" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_news_imprisoned-1" variable="t" concept="temporal-quantity" />
        <mention id="GUM_news_imprisoned-3" variable="t" concept="temporal-quantity" />
        <mention id="GUM_news_imprisoned-8" variable="t4" concept="temporal-quantity" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_news_imprisoned-1" variable="c" concept="claim-01" />
        <mention id="GUM_news_imprisoned-3" variable="c" concept="claim-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_news_imprisoned-1" variable="i" concept="imprison-01" />
        <mention id="GUM_news_imprisoned-3" variable="i" concept="imprison-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_news_imprisoned-3" variable="s" concept="ship" />
        <mention id="GUM_news_imprisoned-4" variable="s" concept="ship" />
        <mention id="GUM_news_imprisoned-8" variable="s2" concept="ship" />
        <mention id="GUM_news_imprisoned-13" variable="s2" concept="ship" />
        <mention id="GUM_news_imprisoned-14" variable="s2" concept="ship" />
        <mention id="GUM_news_imprisoned-15" variable="s2" concept="ship" />
        <mention id="GUM_news_imprisoned-16" variable="s" concept="ship" />
        <mention id="GUM_news_imprisoned-20" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_news_imprisoned-5" variable="p2" concept="person" />
        <implicitrole id="GUM_news_imprisoned-5" parentvariable="c4" parentconcept="close-10" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_news_imprisoned-7" variable="p" concept="person" />
        <mention id="GUM_news_imprisoned-10" variable="p" concept="person" />
        <mention id="GUM_news_imprisoned-10" variable="p2" concept="person" />
        <mention id="GUM_news_imprisoned-11" variable="p" concept="person" />
        <implicitrole id="GUM_news_imprisoned-11" parentvariable="d" parentconcept="disconnect-01" argument="ARG2" />
        <mention id="GUM_news_imprisoned-12" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_news_imprisoned-7" variable="t" concept="tell-01" />
        <mention id="GUM_news_imprisoned-10" variable="t" concept="tell-01" />
        <mention id="GUM_news_imprisoned-11" variable="t" concept="tell-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_news_imprisoned-7" variable="d" concept="disconnect-01" />
        <mention id="GUM_news_imprisoned-10" variable="d" concept="disconnect-01" />
        <mention id="GUM_news_imprisoned-11" variable="d" concept="disconnect-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_news_imprisoned-8" variable="s" concept="send-01" />
        <mention id="GUM_news_imprisoned-13" variable="t2" concept="transfer-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_news_imprisoned-9" variable="p2" concept="passport" />
        <mention id="GUM_news_imprisoned-23" variable="p3" concept="passport" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_news_imprisoned-9" variable="r" concept="room" />
        <mention id="GUM_news_imprisoned-21" variable="r" concept="room" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_news_imprisoned-9" variable="w" concept="work-01" />
        <mention id="GUM_news_imprisoned-21" variable="l" concept="labor-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_news_imprisoned-10" variable="h" concept="haul-01" />
        <mention id="GUM_news_imprisoned-11" variable="h" concept="haul-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_news_imprisoned-10" variable="a3" concept="attack-01" />
        <mention id="GUM_news_imprisoned-11" variable="a3" concept="attack-01" />
        <mention id="GUM_news_imprisoned-12" variable="s" concept="speak-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_news_imprisoned-13" variable="f" concept="facility" />
        <implicitrole id="GUM_news_imprisoned-13" parentvariable="t2" parentconcept="transfer-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_news_imprisoned-17" variable="f" concept="facility" />
        <mention id="GUM_news_imprisoned-18" variable="h3" concept="here" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
