<document>
  <sentences docid="umr_0069">
    <amr id="umr_0069.bolt-eng-DF-170-181103-8883574_0200.1" order="1" />
    <amr id="umr_0069.bolt-eng-DF-170-181103-8883574_0200.2" order="2" />
    <amr id="umr_0069.bolt-eng-DF-170-181103-8883574_0200.3" order="3" />
  </sentences>
  <relations>
    <identity />
  </relations>
</document>
