<document>
  <sentences docid="written_qc22">
    <amr id="written_qc22.1" order="1" />
    <amr id="written_qc22.2" order="2" />
    <amr id="written_qc22.3" order="3" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
