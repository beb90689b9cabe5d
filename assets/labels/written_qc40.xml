<document>
  <sentences docid="written_qc40">
    <amr id="written_qc40.1" order="1" />
    <amr id="written_qc40.2" order="2" />
    <amr id="written_qc40.3" order="3" />
    <amr id="written_qc40.4" order="4" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
