<document>
  <sentences docid="written_148">
    <amr id="written_148.1" order="1" />
    <amr id="written_148.2" order="2" />
    <amr id="written_148.3" order="3" />
    <amr id="written_148.4" order="4" />
  </sentences>
  <relations>
    <identity />
    <singletons />
    <bridging />
  </relations>
</document>
