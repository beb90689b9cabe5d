<document>
  <sentences docid="written_qc54">
    <amr id="written_qc54.1" order="1" />
    <amr id="written_qc54.2" order="2" />
    <amr id="written_qc54.3" order="3" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
