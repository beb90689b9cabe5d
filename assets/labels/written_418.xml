<document>
  <sentences docid="written_418">
    <amr id="written_418.1" order="1" />
    <amr id="written_418.2" order="2" />
    <amr id="written_418.3" order="3" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
