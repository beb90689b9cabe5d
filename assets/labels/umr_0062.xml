<document>
  <sentences docid="umr_0062">
    <amr id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.1" order="1" />
    <amr id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.2" order="2" />
    <amr id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.3" order="3" />
    <amr id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.4" order="4" />
    <amr id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.5" order="5" />
    <amr id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.6" order="6" />
    <amr id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.7" order="7" />
    <amr id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.8" order="8" />
    <amr id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.9" order="9" />
    <amr id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.10" order="10" />
    <amr id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.11" order="11" />
    <amr id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.12" order="12" />
    <amr id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.13" order="13" />
    <amr id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.2" variable="s2i" concept="i" />
        <mention id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.4" variable="s4i" concept="i" />
        <mention id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.5" variable="s5p6" concept="i" />
        <mention id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.6" variable="s6i" concept="i" />
        <mention id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.7" variable="s7p" concept="i" />
        <mention id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.8" variable="s8i" concept="i" />
        <mention id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.11" variable="s11y" concept="you" />
        <mention id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.13" variable="s13y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.3" variable="s3p" concept="person" />
        <mention id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.3" variable="s3h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.4" variable="s4t" concept="trade" />
        <mention id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.12" variable="s12t" concept="trade" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.4" variable="s4j" concept="job" />
        <mention id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.5" variable="s5j" concept="job" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.6" variable="s6y" concept="you" />
        <mention id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.8" variable="s8m" concept="moron" />
        <mention id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.11" variable="s11i" concept="i" />
        <mention id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.12" variable="s12i" concept="i" />
        <mention id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.14" variable="s14i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.8" variable="s8i2" concept="it" />
        <mention id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.10" variable="s10i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.11" variable="s11p" concept="person" />
        <mention id="umr_0062.bolt-eng-DF-170-181103-8883379_0035.13" variable="s13p2" concept="person" />
      </identchain>
    </identity>
  </relations>
</document>
