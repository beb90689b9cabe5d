<document>
  <sentences docid="written_qc77">
    <amr id="written_qc77.1" order="1" />
    <amr id="written_qc77.2" order="2" />
    <amr id="written_qc77.3" order="3" />
    <amr id="written_qc77.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc77.2" variable="t" concept="trail" />
        <mention id="written_qc77.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc77.3" variable="w" concept="we" />
        <mention id="written_qc77.4" variable="w" concept="we" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
