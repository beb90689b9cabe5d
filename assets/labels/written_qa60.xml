<document>
  <sentences docid="written_qa60">
    <amr id="written_qa60.1" order="1" />
    <amr id="written_qa60.2" order="2" />
    <amr id="written_qa60.3" order="3" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
