<document>
  <sentences docid="written_qa85">
    <amr id="written_qa85.1" order="1" />
    <amr id="written_qa85.2" order="2" />
    <amr id="written_qa85.3" order="3" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
