<document>
  <sentences docid="written_qa38">
    <amr id="written_qa38.1" order="1" />
    <amr id="written_qa38.2" order="2" />
    <amr id="written_qa38.3" order="3" />
    <amr id="written_qa38.4" order="4" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
