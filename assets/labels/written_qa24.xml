<document>
  <sentences docid="written_qa24">
    <amr id="written_qa24.1" order="1" />
    <amr id="written_qa24.2" order="2" />
    <amr id="written_qa24.3" order="3" />
    <amr id="written_qa24.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa24.1" variable="p2" concept="person" />
        <mention id="written_qa24.4" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa24.1" variable="b" concept="bill" />
        <implicitrole id="written_qa24.2" parentvariable="v" parentconcept="vote-01" argument="ARG1" />
        <mention id="written_qa24.3" variable="m" concept="measure-02" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_qa24.1" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_qa24.2" variable="g" concept="government-organization" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
