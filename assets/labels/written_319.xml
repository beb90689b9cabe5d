<document>
  <sentences docid="written_319">
    <amr id="written_319.1" order="1" />
    <amr id="written_319.2" order="2" />
    <amr id="written_319.3" order="3" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
