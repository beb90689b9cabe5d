<document>
  <sentences docid="written_qb90">
    <amr id="written_qb90.1" order="1" />
    <amr id="written_qb90.2" order="2" />
    <amr id="written_qb90.3" order="3" />
    <amr id="written_qb90.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb90.1" variable="p" concept="person" />
        <mention id="written_qb90.2" variable="h" concept="he" />
        <mention id="written_qb90.3" variable="h" concept="he" />
        <mention id="written_qb90.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb90.3" variable="p" concept="person" />
        <mention id="written_qb90.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb90.3" variable="l" concept="like-01" />
        <mention id="written_qb90.4" variable="s2" concept="so" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
