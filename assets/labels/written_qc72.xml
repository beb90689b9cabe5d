<document>
  <sentences docid="written_qc72">
    <amr id="written_qc72.1" order="1" />
    <amr id="written_qc72.2" order="2" />
    <amr id="written_qc72.3" order="3" />
    <amr id="written_qc72.4" order="4" />
    <amr id="written_qc72.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc72.1" variable="p" concept="person" />
        <mention id="written_qc72.3" variable="h" concept="he" />
        <mention id="written_qc72.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc72.1" variable="h" concept="horse" />
        <mention id="written_qc72.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc72.3" variable="h2" concept="horse" />
        <mention id="written_qc72.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
