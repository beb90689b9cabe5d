<document>
  <sentences docid="written_qb24">
    <amr id="written_qb24.1" order="1" />
    <amr id="written_qb24.2" order="2" />
    <amr id="written_qb24.3" order="3" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
