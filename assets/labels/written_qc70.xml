<document>
  <sentences docid="written_qc70">
    <amr id="written_qc70.1" order="1" />
    <amr id="written_qc70.2" order="2" />
    <amr id="written_qc70.3" order="3" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
