<document>
  <sentences docid="written_437">
    <amr id="written_437.1" order="1" />
    <amr id="written_437.2" order="2" />
    <amr id="written_437.3" order="3" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
