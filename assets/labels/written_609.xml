<document>
  <sentences docid="written_609">
    <amr id="written_609.1" order="1" />
    <amr id="written_609.2" order="2" />
    <amr id="written_609.3" order="3" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
