<document>
  <sentences docid="written_qc42">
    <amr id="written_qc42.1" order="1" />
    <amr id="written_qc42.2" order="2" />
    <amr id="written_qc42.3" order="3" />
    <amr id="written_qc42.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc42.1" variable="p" concept="person" />
        <implicitrole id="written_qc42.2" parentvariable="s" parentconcept="share-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc42.2" variable="p" concept="person" />
        <mention id="written_qc42.3" variable="h" concept="he" />
        <mention id="written_qc42.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
