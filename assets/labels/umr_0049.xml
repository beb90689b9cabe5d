<document>
  <sentences docid="umr_0049">
    <amr id="umr_0049.bolt-eng-DF-170-181103-8882529_0103.31" order="1" />
    <amr id="umr_0049.bolt-eng-DF-170-181103-8882529_0103.32" order="2" />
    <amr id="umr_0049.bolt-eng-DF-170-181103-8882529_0103.33" order="3" />
    <amr id="umr_0049.bolt-eng-DF-170-181103-8882529_0103.34" order="4" />
    <amr id="umr_0049.bolt-eng-DF-170-181103-8882529_0103.35" order="5" />
    <amr id="umr_0049.bolt-eng-DF-170-181103-8882529_0103.36" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0049.bolt-eng-DF-170-181103-8882529_0103.31" variable="s31y" concept="you" />
        <mention id="umr_0049.bolt-eng-DF-170-181103-8882529_0103.32" variable="s32y" concept="you" />
        <mention id="umr_0049.bolt-eng-DF-170-181103-8882529_0103.36" variable="s36y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0049.bolt-eng-DF-170-181103-8882529_0103.32" variable="s32i" concept="i" />
        <mention id="umr_0049.bolt-eng-DF-170-181103-8882529_0103.34" variable="s34i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0049.bolt-eng-DF-170-181103-8882529_0103.32" variable="s32c2" concept="company" />
        <mention id="umr_0049.bolt-eng-DF-170-181103-8882529_0103.33" variable="s33t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0049.bolt-eng-DF-170-181103-8882529_0103.33" variable="s33c" concept="church" />
        <mention id="umr_0049.bolt-eng-DF-170-181103-8882529_0103.34" variable="s34c" concept="church" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0049.bolt-eng-DF-170-181103-8882529_0103.34" variable="s34s" concept="sell-01" />
        <mention id="umr_0049.bolt-eng-DF-170-181103-8882529_0103.35" variable="s35t" concept="this" />
      </identchain>
    </identity>
  </relations>
</document>
