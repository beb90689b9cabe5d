<document>
  <sentences docid="written_qc45">
    <amr id="written_qc45.1" order="1" />
    <amr id="written_qc45.2" order="2" />
    <amr id="written_qc45.3" order="3" />
    <amr id="written_qc45.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc45.1" variable="p" concept="person" />
        <mention id="written_qc45.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc45.1" variable="p2" concept="person" />
        <mention id="written_qc45.2" variable="p" concept="person" />
        <mention id="written_qc45.3" variable="s" concept="she" />
        <mention id="written_qc45.4" variable="s2" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
