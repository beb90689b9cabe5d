<document>
  <sentences docid="written_qb84">
    <amr id="written_qb84.1" order="1" />
    <amr id="written_qb84.2" order="2" />
    <amr id="written_qb84.3" order="3" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
