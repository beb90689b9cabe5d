<document>
  <sentences docid="written_qb25">
    <amr id="written_qb25.1" order="1" />
    <amr id="written_qb25.2" order="2" />
    <amr id="written_qb25.3" order="3" />
    <amr id="written_qb25.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb25.1" variable="j" concept="jury" />
        <mention id="written_qb25.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb25.2" variable="p" concept="person" />
        <mention id="written_qb25.3" variable="h" concept="he" />
        <mention id="written_qb25.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
