<document>
  <sentences docid="written_qc17">
    <amr id="written_qc17.1" order="1" />
    <amr id="written_qc17.2" order="2" />
    <amr id="written_qc17.3" order="3" />
    <amr id="written_qc17.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc17.1" variable="p" concept="person" />
        <mention id="written_qc17.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc17.1" variable="b" concept="bus" />
        <mention id="written_qc17.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc17.3" variable="w" concept="walk-01" />
        <mention id="written_qc17.4" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
