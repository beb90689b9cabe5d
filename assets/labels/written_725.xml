<document>
  <sentences docid="written_725">
    <amr id="written_725.1" order="1" />
    <amr id="written_725.2" order="2" />
    <amr id="written_725.3" order="3" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
