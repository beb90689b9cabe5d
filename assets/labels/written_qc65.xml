<document>
  <sentences docid="written_qc65">
    <amr id="written_qc65.1" order="1" />
    <amr id="written_qc65.2" order="2" />
    <amr id="written_qc65.3" order="3" />
    <amr id="written_qc65.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc65.1" variable="p2" concept="person" />
        <mention id="written_qc65.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc65.2" variable="p" concept="person" />
        <mention id="written_qc65.3" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc65.3" variable="d" concept="dog" />
        <mention id="written_qc65.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
