<document>
  <sentences docid="written_qc84">
    <amr id="written_qc84.1" order="1" />
    <amr id="written_qc84.2" order="2" />
    <amr id="written_qc84.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc84.1" variable="p" concept="person" />
        <mention id="written_qc84.2" variable="h" concept="he" />
        <mention id="written_qc84.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc84.1" variable="m" concept="melon" />
        <implicitrole id="written_qc84.1" parentvariable="c2" parentconcept="cheap-02" argument="ARG1" />
        <mention id="written_qc84.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_qc84.1" parentvariable="b" parentconcept="buy-01" argument="ARG2" />
        <mention id="written_qc84.3" variable="g" concept="grocer" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
