<document>
  <sentences docid="written_qa71">
    <amr id="written_qa71.1" order="1" />
    <amr id="written_qa71.2" order="2" />
    <amr id="written_qa71.3" order="3" />
    <amr id="written_qa71.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="written_qa71.1" parentvariable="d" parentconcept="demand-01" argument="ARG2" />
        <mention id="written_qa71.2" variable="a" concept="airline" />
        <implicitrole id="written_qa71.3" parentvariable="s" parentconcept="strike-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa71.1" variable="r" concept="raise-01" />
        <implicitrole id="written_qa71.2" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa71.2" variable="r" concept="refuse-01" />
        <implicitrole id="written_qa71.3" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qa71.3" variable="s" concept="strike-02" />
        <mention id="written_qa71.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
