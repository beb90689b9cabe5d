<document>
  <sentences docid="written_qc14">
    <amr id="written_qc14.1" order="1" />
    <amr id="written_qc14.2" order="2" />
    <amr id="written_qc14.3" order="3" />
    <amr id="written_qc14.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc14.1" variable="o2" concept="organization" />
        <mention id="written_qc14.2" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc14.1" variable="c" concept="country" />
        <implicitrole id="written_qc14.1" parentvariable="l" parentconcept="loan-01" argument="ARG2" />
        <implicitrole id="written_qc14.3" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc14.1" variable="l" concept="loan-01" />
        <implicitrole id="written_qc14.3" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qc14.3" variable="p" concept="person" />
        <mention id="written_qc14.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
