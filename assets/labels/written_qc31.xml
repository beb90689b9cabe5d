<document>
  <sentences docid="written_qc31">
    <amr id="written_qc31.1" order="1" />
    <amr id="written_qc31.2" order="2" />
    <amr id="written_qc31.3" order="3" />
    <amr id="written_qc31.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc31.1" variable="b" concept="boy" />
        <mention id="written_qc31.4" variable="b" concept="boy" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc31.2" variable="m" concept="man" />
        <mention id="written_qc31.3" variable="h" concept="he" />
        <mention id="written_qc31.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
