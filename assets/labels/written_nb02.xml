<document>
  <sentences docid="written_nb02">
    <amr id="written_nb02.1" order="1" />
    <amr id="written_nb02.2" order="2" />
    <amr id="written_nb02.3" order="3" />
    <amr id="written_nb02.4" order="4" />
    <amr id="written_nb02.5" order="5" />
    <amr id="written_nb02.6" order="6" />
    <amr id="written_nb02.7" order="7" />
    <amr id="written_nb02.8" order="8" />
    <amr id="written_nb02.9" order="9" />
    <amr id="written_nb02.10" order="10" />
    <amr id="written_nb02.11" order="11" />
    <amr id="written_nb02.12" order="12" />
    <amr id="written_nb02.13" order="13" />
    <amr id="written_nb02.14" order="14" />
    <amr id="written_nb02.15" order="15" />
    <amr id="written_nb02.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nb02.1" variable="p" concept="person" />
        <mention id="written_nb02.2" variable="p" concept="person" />
        <mention id="written_nb02.3" variable="h" concept="he" />
        <implicitrole id="written_nb02.3" parentvariable="p2" parentconcept="prosecute-01" argument="ARG1" />
        <mention id="written_nb02.4" variable="h" concept="he" />
        <mention id="written_nb02.5" variable="h2" concept="he" />
        <mention id="written_nb02.8" variable="d" concept="defendant" />
        <implicitrole id="written_nb02.8" parentvariable="t3" parentconcept="take-01" argument="ARG0" />
        <mention id="written_nb02.10" variable="p" concept="person" />
        <implicitrole id="written_nb02.10" parentvariable="s" parentconcept="state-01" argument="ARG0" />
        <mention id="written_nb02.11" variable="h" concept="he" />
        <mention id="written_nb02.12" variable="h2" concept="he" />
        <mention id="written_nb02.12" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nb02.1" variable="h2" concept="hospital" />
        <mention id="written_nb02.15" variable="s2" concept="school" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nb02.1" variable="s" concept="sentence-01" />
        <mention id="written_nb02.14" variable="s2" concept="sentence-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nb02.1" variable="s2" concept="steal-01" />
        <implicitrole id="written_nb02.2" parentvariable="g" parentconcept="guilty-01" argument="ARG2" />
        <mention id="written_nb02.5" variable="s" concept="scheme" />
        <mention id="written_nb02.8" variable="t3" concept="take-01" />
        <mention id="written_nb02.9" variable="i2" concept="it" />
        <mention id="written_nb02.15" variable="s4" concept="steal-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nb02.1" variable="m" concept="monetary-quantity" />
        <mention id="written_nb02.4" variable="m" concept="money" />
        <mention id="written_nb02.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nb02.1" variable="f2" concept="fund" />
        <mention id="written_nb02.15" variable="f" concept="fund" />
      </identchain>
      <identchain relationid="rel-6">
        <implicitrole id="written_nb02.1" parentvariable="s" parentconcept="sentence-01" argument="ARG0" />
        <mention id="written_nb02.8" variable="p" concept="person" />
        <mention id="written_nb02.9" variable="i" concept="i" />
        <implicitrole id="written_nb02.12" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_nb02.13" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nb02.3" variable="c2" concept="company" />
        <mention id="written_nb02.6" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nb02.4" variable="h2" concept="house" />
        <mention id="written_nb02.16" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nb02.5" variable="p" concept="person" />
        <implicitrole id="written_nb02.5" parentvariable="d" parentconcept="discover-01" argument="ARG0" />
        <mention id="written_nb02.6" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nb02.6" variable="p2" concept="person" />
        <mention id="written_nb02.7" variable="r" concept="relative" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nb02.12" variable="p" concept="person" />
        <mention id="written_nb02.14" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nb02.12" variable="a" concept="ask-02" />
        <mention id="written_nb02.13" variable="r2" concept="request-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nb02.12" variable="t" concept="temporal-quantity" />
        <mention id="written_nb02.13" variable="t" concept="thing" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
