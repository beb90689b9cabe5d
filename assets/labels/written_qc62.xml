<document>
  <sentences docid="written_qc62">
    <amr id="written_qc62.1" order="1" />
    <amr id="written_qc62.2" order="2" />
    <amr id="written_qc62.3" order="3" />
    <amr id="written_qc62.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc62.1" variable="p2" concept="person" />
        <mention id="written_qc62.2" variable="h3" concept="he" />
        <mention id="written_qc62.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc62.1" variable="k" concept="kitchen" />
        <implicitrole id="written_qc62.4" parentvariable="r" parentconcept="repaint-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc62.1" variable="y" concept="yellow-02" />
        <mention id="written_qc62.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qc62.2" variable="p" concept="person" />
        <mention id="written_qc62.3" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_qc62.2" variable="h" concept="hate-01" />
        <mention id="written_qc62.3" variable="s3" concept="so" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
