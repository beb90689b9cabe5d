<document>
  <sentences docid="written_226">
    <amr id="written_226.1" order="1" />
    <amr id="written_226.2" order="2" />
    <amr id="written_226.3" order="3" />
    <amr id="written_226.4" order="4" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
