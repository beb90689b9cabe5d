<document>
  <sentences docid="umr_0108">
    <amr id="umr_0108.bolt-eng-DF-170-181103-8889674_0057.10" order="1" />
    <amr id="umr_0108.bolt-eng-DF-170-181103-8889674_0057.11" order="2" />
    <amr id="umr_0108.bolt-eng-DF-170-181103-8889674_0057.12" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0108.bolt-eng-DF-170-181103-8889674_0057.10" variable="s10i" concept="i" />
        <mention id="umr_0108.bolt-eng-DF-170-181103-8889674_0057.11" variable="s11i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0108.bolt-eng-DF-170-181103-8889674_0057.10" variable="s10e" concept="economy" />
        <mention id="umr_0108.bolt-eng-DF-170-181103-8889674_0057.11" variable="s11i2" concept="it" />
        <mention id="umr_0108.bolt-eng-DF-170-181103-8889674_0057.12" variable="s12e" concept="economy" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0108.bolt-eng-DF-170-181103-8889674_0057.10" variable="s10p" concept="pick-01" />
        <mention id="umr_0108.bolt-eng-DF-170-181103-8889674_0057.11" variable="s11p" concept="pick-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0108.bolt-eng-DF-170-181103-8889674_0057.11" variable="s11l" concept="law" />
        <mention id="umr_0108.bolt-eng-DF-170-181103-8889674_0057.12" variable="s12l" concept="law" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0108.bolt-eng-DF-170-181103-8889674_0057.11" variable="s11d2" concept="debt" />
        <mention id="umr_0108.bolt-eng-DF-170-181103-8889674_0057.12" variable="s12d2" concept="debt" />
      </identchain>
    </identity>
  </relations>
</document>
