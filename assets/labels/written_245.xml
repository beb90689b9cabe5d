<document>
  <sentences docid="written_245">
    <amr id="written_245.1" order="1" />
    <amr id="written_245.2" order="2" />
    <amr id="written_245.3" order="3" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
