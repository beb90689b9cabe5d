<document>
  <sentences docid="written_qc59">
    <amr id="written_qc59.1" order="1" />
    <amr id="written_qc59.2" order="2" />
    <amr id="written_qc59.3" order="3" />
    <amr id="written_qc59.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc59.1" variable="p" concept="person" />
        <mention id="written_qc59.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc59.2" variable="d" concept="deer" />
        <mention id="written_qc59.3" variable="i" concept="it" />
        <mention id="written_qc59.4" variable="a" concept="animal" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
