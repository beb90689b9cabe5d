<document>
  <sentences docid="written_qc64">
    <amr id="written_qc64.1" order="1" />
    <amr id="written_qc64.2" order="2" />
    <amr id="written_qc64.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc64.1" variable="c" concept="company" />
        <mention id="written_qc64.3" variable="r" concept="retailer" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc64.1" variable="w" concept="warehouse" />
        <mention id="written_qc64.2" variable="s" concept="site" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
