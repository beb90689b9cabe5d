<document>
  <sentences docid="written_qc12">
    <amr id="written_qc12.1" order="1" />
    <amr id="written_qc12.2" order="2" />
    <amr id="written_qc12.3" order="3" />
    <amr id="written_qc12.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc12.3" variable="c" concept="cake" />
        <mention id="written_qc12.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc12.3" variable="w" concept="we" />
        <mention id="written_qc12.4" variable="w" concept="we" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
