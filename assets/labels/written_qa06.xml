<document>
  <sentences docid="written_qa06">
    <amr id="written_qa06.1" order="1" />
    <amr id="written_qa06.2" order="2" />
    <amr id="written_qa06.3" order="3" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
