<document>
  <sentences docid="written_406">
    <amr id="written_406.1" order="1" />
    <amr id="written_406.2" order="2" />
    <amr id="written_406.3" order="3" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
