<document>
  <sentences docid="umr_0169">
    <amr id="umr_0169.bolt-eng-DF-170-181122-8787903_0049.1" order="1" />
    <amr id="umr_0169.bolt-eng-DF-170-181122-8787903_0049.2" order="2" />
    <amr id="umr_0169.bolt-eng-DF-170-181122-8787903_0049.3" order="3" />
    <amr id="umr_0169.bolt-eng-DF-170-181122-8787903_0049.4" order="4" />
    <amr id="umr_0169.bolt-eng-DF-170-181122-8787903_0049.5" order="5" />
    <amr id="umr_0169.bolt-eng-DF-170-181122-8787903_0049.6" order="6" />
    <amr id="umr_0169.bolt-eng-DF-170-181122-8787903_0049.7" order="7" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0169.bolt-eng-DF-170-181122-8787903_0049.1" variable="s1i" concept="i" />
        <mention id="umr_0169.bolt-eng-DF-170-181122-8787903_0049.5" variable="s5i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0169.bolt-eng-DF-170-181122-8787903_0049.1" variable="s1s" concept="speak-01" />
        <mention id="umr_0169.bolt-eng-DF-170-181122-8787903_0049.2" variable="s2s" concept="speak-01" />
        <mention id="umr_0169.bolt-eng-DF-170-181122-8787903_0049.3" variable="s3i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0169.bolt-eng-DF-170-181122-8787903_0049.6" variable="s6c" concept="contrast-01" />
        <mention id="umr_0169.bolt-eng-DF-170-181122-8787903_0049.7" variable="s7t" concept="that" />
      </identchain>
    </identity>
  </relations>
</document>
