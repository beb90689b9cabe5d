<document>
  <sentences docid="written_527">
    <amr id="written_527.1" order="1" />
    <amr id="written_527.2" order="2" />
    <amr id="written_527.3" order="3" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
