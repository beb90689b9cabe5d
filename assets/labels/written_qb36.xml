<document>
  <sentences docid="written_qb36">
    <amr id="written_qb36.1" order="1" />
    <amr id="written_qb36.2" order="2" />
    <amr id="written_qb36.3" order="3" />
    <amr id="written_qb36.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb36.1" variable="p" concept="park-01" />
        <mention id="written_qb36.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb36.2" variable="p" concept="person" />
        <mention id="written_qb36.3" variable="h" concept="he" />
        <mention id="written_qb36.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
