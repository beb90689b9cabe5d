<document>
  <sentences docid="written_644">
    <amr id="written_644.1" order="1" />
    <amr id="written_644.2" order="2" />
    <amr id="written_644.3" order="3" />
    <amr id="written_644.4" order="4" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
