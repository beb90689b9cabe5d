<document>
  <sentences docid="written_206">
    <amr id="written_206.1" order="1" />
    <amr id="written_206.2" order="2" />
    <amr id="written_206.3" order="3" />
    <amr id="written_206.4" order="4" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
