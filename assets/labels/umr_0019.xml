<document>
  <sentences docid="umr_0019">
    <amr id="umr_0019.DF-199-192772-680_8653.1" order="1" />
    <amr id="umr_0019.DF-199-192772-680_8653.2" order="2" />
    <amr id="umr_0019.DF-199-192772-680_8653.3" order="3" />
  </sentences>
  <relations>
    <identity />
  </relations>
</document>
