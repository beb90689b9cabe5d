<document>
  <sentences docid="written_621">
    <amr id="written_621.1" order="1" />
    <amr id="written_621.2" order="2" />
    <amr id="written_621.3" order="3" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
