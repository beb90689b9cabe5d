<document>
  <sentences docid="written_qb41">
    <amr id="written_qb41.1" order="1" />
    <amr id="written_qb41.2" order="2" />
    <amr id="written_qb41.3" order="3" />
    <amr id="written_qb41.4" order="4" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
