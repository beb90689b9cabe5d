<document>
  <sentences docid="umr_0086">
    <amr id="umr_0086.bolt-eng-DF-170-181103-8886422_0109.6" order="1" />
    <amr id="umr_0086.bolt-eng-DF-170-181103-8886422_0109.7" order="2" />
    <amr id="umr_0086.bolt-eng-DF-170-181103-8886422_0109.8" order="3" />
    <amr id="umr_0086.bolt-eng-DF-170-181103-8886422_0109.9" order="4" />
    <amr id="umr_0086.bolt-eng-DF-170-181103-8886422_0109.10" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0086.bolt-eng-DF-170-181103-8886422_0109.6" variable="s6h" concept="he" />
        <mention id="umr_0086.bolt-eng-DF-170-181103-8886422_0109.7" variable="s7h" concept="he" />
        <mention id="umr_0086.bolt-eng-DF-170-181103-8886422_0109.8" variable="s8h" concept="he" />
        <mention id="umr_0086.bolt-eng-DF-170-181103-8886422_0109.9" variable="s9h" concept="he" />
        <mention id="umr_0086.bolt-eng-DF-170-181103-8886422_0109.10" variable="s10h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0086.bolt-eng-DF-170-181103-8886422_0109.6" variable="s6i" concept="i" />
        <mention id="umr_0086.bolt-eng-DF-170-181103-8886422_0109.7" variable="s7i" concept="i" />
        <mention id="umr_0086.bolt-eng-DF-170-181103-8886422_0109.10" variable="s10i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0086.bolt-eng-DF-170-181103-8886422_0109.7" variable="s7p" concept="political-organization" />
        <mention id="umr_0086.bolt-eng-DF-170-181103-8886422_0109.8" variable="s8t" concept="they" />
        <mention id="umr_0086.bolt-eng-DF-170-181103-8886422_0109.10" variable="s10p" concept="political-organization" />
      </identchain>
    </identity>
  </relations>
</document>
