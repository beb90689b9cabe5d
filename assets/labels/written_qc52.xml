<document>
  <sentences docid="written_qc52">
    <amr id="written_qc52.1" order="1" />
    <amr id="written_qc52.2" order="2" />
    <amr id="written_qc52.3" order="3" />
    <amr id="written_qc52.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc52.1" variable="p" concept="person" />
        <mention id="written_qc52.4" variable="c" concept="coach" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc52.2" variable="p" concept="person" />
        <mention id="written_qc52.3" variable="h" concept="he" />
        <mention id="written_qc52.4" variable="h2" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
