<document>
  <sentences docid="written_123">
    <amr id="written_123.1" order="1" />
    <amr id="written_123.2" order="2" />
    <amr id="written_123.3" order="3" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
