<document>
  <sentences docid="written_707">
    <amr id="written_707.1" order="1" />
    <amr id="written_707.2" order="2" />
    <amr id="written_707.3" order="3" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
