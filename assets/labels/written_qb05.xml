<document>
  <sentences docid="written_qb05">
    <amr id="written_qb05.1" order="1" />
    <amr id="written_qb05.2" order="2" />
    <amr id="written_qb05.3" order="3" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
