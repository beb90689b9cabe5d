<document>
  <sentences docid="written_qb64">
    <amr id="written_qb64.1" order="1" />
    <amr id="written_qb64.2" order="2" />
    <amr id="written_qb64.3" order="3" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
