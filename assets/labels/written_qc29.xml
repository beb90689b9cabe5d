<document>
  <sentences docid="written_qc29">
    <amr id="written_qc29.1" order="1" />
    <amr id="written_qc29.2" order="2" />
    <amr id="written_qc29.3" order="3" />
    <amr id="written_qc29.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc29.1" variable="m" concept="mechanic" />
        <mention id="written_qc29.2" variable="h" concept="he" />
        <implicitrole id="written_qc29.4" parentvariable="r" parentconcept="repair-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc29.1" variable="e" concept="engine" />
        <implicitrole id="written_qc29.2" parentvariable="l" parentconcept="leak-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc29.2" variable="l" concept="leak-01" />
        <mention id="written_qc29.3" variable="i" concept="it" />
        <implicitrole id="written_qc29.4" parentvariable="r" parentconcept="repair-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
