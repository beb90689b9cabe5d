<document>
  <sentences docid="umr_0059">
    <amr id="umr_0059.bolt-eng-DF-170-181103-8883379_0032.1" order="1" />
    <amr id="umr_0059.bolt-eng-DF-170-181103-8883379_0032.2" order="2" />
    <amr id="umr_0059.bolt-eng-DF-170-181103-8883379_0032.3" order="3" />
    <amr id="umr_0059.bolt-eng-DF-170-181103-8883379_0032.4" order="4" />
    <amr id="umr_0059.bolt-eng-DF-170-181103-8883379_0032.5" order="5" />
    <amr id="umr_0059.bolt-eng-DF-170-181103-8883379_0032.6" order="6" />
    <amr id="umr_0059.bolt-eng-DF-170-181103-8883379_0032.7" order="7" />
    <amr id="umr_0059.bolt-eng-DF-170-181103-8883379_0032.8" order="8" />
    <amr id="umr_0059.bolt-eng-DF-170-181103-8883379_0032.9" order="9" />
    <amr id="umr_0059.bolt-eng-DF-170-181103-8883379_0032.10" order="10" />
    <amr id="umr_0059.bolt-eng-DF-170-181103-8883379_0032.11" order="11" />
    <amr id="umr_0059.bolt-eng-DF-170-181103-8883379_0032.12" order="12" />
    <amr id="umr_0059.bolt-eng-DF-170-181103-8883379_0032.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0059.bolt-eng-DF-170-181103-8883379_0032.5" variable="s5t" concept="they" />
        <mention id="umr_0059.bolt-eng-DF-170-181103-8883379_0032.6" variable="s6t" concept="they" />
        <mention id="umr_0059.bolt-eng-DF-170-181103-8883379_0032.7" variable="s7t" concept="they" />
        <mention id="umr_0059.bolt-eng-DF-170-181103-8883379_0032.8" variable="s8t" concept="they" />
        <mention id="umr_0059.bolt-eng-DF-170-181103-8883379_0032.9" variable="s9t" concept="they" />
        <mention id="umr_0059.bolt-eng-DF-170-181103-8883379_0032.11" variable="s11t" concept="they" />
        <mention id="umr_0059.bolt-eng-DF-170-181103-8883379_0032.12" variable="s12t2" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0059.bolt-eng-DF-170-181103-8883379_0032.11" variable="s11m" concept="monetary-quantity" />
        <mention id="umr_0059.bolt-eng-DF-170-181103-8883379_0032.12" variable="s12m" concept="monetary-quantity" />
      </identchain>
    </identity>
  </relations>
</document>
