<document>
  <sentences docid="written_qc02">
    <amr id="written_qc02.1" order="1" />
    <amr id="written_qc02.2" order="2" />
    <amr id="written_qc02.3" order="3" />
    <amr id="written_qc02.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc02.1" variable="p" concept="person" />
        <mention id="written_qc02.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc02.2" variable="p" concept="person" />
        <mention id="written_qc02.3" variable="h" concept="he" />
        <mention id="written_qc02.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc02.2" variable="s" concept="sandwich" />
        <mention id="written_qc02.3" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
