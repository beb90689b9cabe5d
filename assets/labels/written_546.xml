<document>
  <sentences docid="written_546">
    <amr id="written_546.1" order="1" />
    <amr id="written_546.2" order="2" />
    <amr id="written_546.3" order="3" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
