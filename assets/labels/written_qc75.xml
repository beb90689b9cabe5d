<document>
  <sentences docid="written_qc75">
    <amr id="written_qc75.1" order="1" />
    <amr id="written_qc75.2" order="2" />
    <amr id="written_qc75.3" order="3" />
    <amr id="written_qc75.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc75.1" variable="p" concept="person" />
        <mention id="written_qc75.2" variable="s" concept="she" />
        <mention id="written_qc75.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc75.2" variable="p" concept="person" />
        <mention id="written_qc75.3" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
