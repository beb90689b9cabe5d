<document>
  <sentences docid="written_108">
    <amr id="written_108.1" order="1" />
    <amr id="written_108.2" order="2" />
    <amr id="written_108.3" order="3" />
    <amr id="written_108.4" order="4" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
