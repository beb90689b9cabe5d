<document>
  <sentences docid="written_305">
    <amr id="written_305.1" order="1" />
    <amr id="written_305.2" order="2" />
    <amr id="written_305.3" order="3" />
    <amr id="written_305.4" order="4" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
