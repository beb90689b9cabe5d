<document>
  <sentences docid="written_fu10">
    <amr id="written_fu10.1" order="1" />
    <amr id="written_fu10.2" order="2" />
    <amr id="written_fu10.3" order="3" />
    <amr id="written_fu10.4" order="4" />
    <amr id="written_fu10.5" order="5" />
    <amr id="written_fu10.6" order="6" />
    <amr id="written_fu10.7" order="7" />
    <amr id="written_fu10.8" order="8" />
    <amr id="written_fu10.9" order="9" />
    <amr id="written_fu10.10" order="10" />
    <amr id="written_fu10.11" order="11" />
    <amr id="written_fu10.12" order="12" />
    <amr id="written_fu10.13" order="13" />
    <amr id="written_fu10.14" order="14" />
    <amr id="written_fu10.15" order="15" />
    <amr id="written_fu10.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fu10.1" variable="p" concept="person" />
        <implicitrole id="written_fu10.1" parentvariable="p2" parentconcept="pour-01" argument="ARG3" />
        <mention id="written_fu10.3" variable="p" concept="person" />
        <mention id="written_fu10.4" variable="h2" concept="he" />
        <mention id="written_fu10.9" variable="p" concept="person" />
        <mention id="written_fu10.10" variable="h" concept="he" />
        <mention id="written_fu10.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fu10.1" variable="p2" concept="pour-01" />
        <mention id="written_fu10.4" variable="b2" concept="behave-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fu10.1" variable="d" concept="demolish-01" />
        <implicitrole id="written_fu10.2" parentvariable="o" parentconcept="order-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_fu10.1" parentvariable="d" parentconcept="demolish-01" argument="ARG1" />
        <mention id="written_fu10.4" variable="h" concept="house" />
        <mention id="written_fu10.5" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fu10.2" variable="d" concept="district" />
        <mention id="written_fu10.4" variable="d" concept="district" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fu10.4" variable="g" concept="government-organization" />
        <implicitrole id="written_fu10.6" parentvariable="g" parentconcept="give-01" argument="ARG0" />
        <implicitrole id="written_fu10.6" parentvariable="a2" parentconcept="auction-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fu10.6" variable="l" concept="land" />
        <mention id="written_fu10.8" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fu10.6" variable="s" concept="standard" />
        <implicitrole id="written_fu10.7" parentvariable="d" parentconcept="differ-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fu10.6" variable="m3" concept="monetary-quantity" />
        <implicitrole id="written_fu10.7" parentvariable="d" parentconcept="differ-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fu10.11" variable="p" concept="person" />
        <mention id="written_fu10.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fu10.12" variable="i" concept="i" />
        <mention id="written_fu10.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fu10.12" variable="c" concept="cadre" />
        <mention id="written_fu10.13" variable="t" concept="they" />
        <implicitrole id="written_fu10.15" parentvariable="f" parentconcept="frighten-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fu10.13" variable="t2" concept="thing" />
        <implicitrole id="written_fu10.13" parentvariable="c3" parentconcept="complete-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fu10.15" variable="p" concept="person" />
        <mention id="written_fu10.15" variable="y" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
