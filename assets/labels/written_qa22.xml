<document>
  <sentences docid="written_qa22">
    <amr id="written_qa22.1" order="1" />
    <amr id="written_qa22.2" order="2" />
    <amr id="written_qa22.3" order="3" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
