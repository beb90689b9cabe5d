<document>
  <sentences docid="written_741">
    <amr id="written_741.1" order="1" />
    <amr id="written_741.2" order="2" />
    <amr id="written_741.3" order="3" />
    <amr id="written_741.4" order="4" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
