<document>
  <sentences docid="written_qc25">
    <amr id="written_qc25.1" order="1" />
    <amr id="written_qc25.2" order="2" />
    <amr id="written_qc25.3" order="3" />
    <amr id="written_qc25.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc25.1" variable="p" concept="person" />
        <mention id="written_qc25.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc25.1" variable="b" concept="ball" />
        <mention id="written_qc25.2" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
