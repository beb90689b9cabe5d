<document>
  <sentences docid="written_qc18">
    <amr id="written_qc18.1" order="1" />
    <amr id="written_qc18.2" order="2" />
    <amr id="written_qc18.3" order="3" />
    <amr id="written_qc18.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc18.1" variable="l" concept="law" />
        <mention id="written_qc18.2" variable="i" concept="it" />
        <mention id="written_qc18.3" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
