<document>
  <sentences docid="written_337">
    <amr id="written_337.1" order="1" />
    <amr id="written_337.2" order="2" />
    <amr id="written_337.3" order="3" />
    <amr id="written_337.4" order="4" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
