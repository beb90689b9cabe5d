<document>
  <sentences docid="written_qc32">
    <amr id="written_qc32.1" order="1" />
    <amr id="written_qc32.2" order="2" />
    <amr id="written_qc32.3" order="3" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
