<document>
  <sentences docid="written_qb01">
    <amr id="written_qb01.1" order="1" />
    <amr id="written_qb01.2" order="2" />
    <amr id="written_qb01.3" order="3" />
    <amr id="written_qb01.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb01.2" variable="p" concept="person" />
        <mention id="written_qb01.3" variable="h" concept="he" />
        <mention id="written_qb01.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
