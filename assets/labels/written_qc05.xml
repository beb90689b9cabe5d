<document>
  <sentences docid="written_qc05">
    <amr id="written_qc05.1" order="1" />
    <amr id="written_qc05.2" order="2" />
    <amr id="written_qc05.3" order="3" />
    <amr id="written_qc05.4" order="4" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
