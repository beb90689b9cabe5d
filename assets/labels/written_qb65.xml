<document>
  <sentences docid="written_qb65">
    <amr id="written_qb65.1" order="1" />
    <amr id="written_qb65.2" order="2" />
    <amr id="written_qb65.3" order="3" />
    <amr id="written_qb65.4" order="4" />
    <amr id="written_qb65.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb65.1" variable="p" concept="person" />
        <mention id="written_qb65.5" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb65.2" variable="i" concept="i" />
        <mention id="written_qb65.3" variable="i" concept="i" />
        <mention id="written_qb65.4" variable="i" concept="i" />
        <mention id="written_qb65.5" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb65.3" variable="p" concept="person" />
        <mention id="written_qb65.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
