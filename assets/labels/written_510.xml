<document>
  <sentences docid="written_510">
    <amr id="written_510.1" order="1" />
    <amr id="written_510.2" order="2" />
    <amr id="written_510.3" order="3" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
