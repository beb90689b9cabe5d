<document>
  <sentences docid="umr_0056">
    <amr id="umr_0056.bolt-eng-DF-170-181103-8883028_0146.15" order="1" />
    <amr id="umr_0056.bolt-eng-DF-170-181103-8883028_0146.16" order="2" />
    <amr id="umr_0056.bolt-eng-DF-170-181103-8883028_0146.17" order="3" />
    <amr id="umr_0056.bolt-eng-DF-170-181103-8883028_0146.18" order="4" />
    <amr id="umr_0056.bolt-eng-DF-170-181103-8883028_0146.19" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0056.bolt-eng-DF-170-181103-8883028_0146.15" variable="s15u" concept="union" />
        <mention id="umr_0056.bolt-eng-DF-170-181103-8883028_0146.16" variable="s16u" concept="union" />
        <mention id="umr_0056.bolt-eng-DF-170-181103-8883028_0146.17" variable="s17u" concept="union" />
        <mention id="umr_0056.bolt-eng-DF-170-181103-8883028_0146.19" variable="s19u" concept="union" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0056.bolt-eng-DF-170-181103-8883028_0146.17" variable="s17p" concept="professional" />
        <mention id="umr_0056.bolt-eng-DF-170-181103-8883028_0146.18" variable="s18t" concept="they" />
      </identchain>
    </identity>
  </relations>
</document>
