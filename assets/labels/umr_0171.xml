<document>
  <sentences docid="umr_0171">
    <amr id="umr_0171.bolt-eng-DF-170-181122-8787903_0051.4" order="1" />
    <amr id="umr_0171.bolt-eng-DF-170-181122-8787903_0051.5" order="2" />
    <amr id="umr_0171.bolt-eng-DF-170-181122-8787903_0051.6" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0171.bolt-eng-DF-170-181122-8787903_0051.4" variable="s4h" concept="harm-01" />
        <mention id="umr_0171.bolt-eng-DF-170-181122-8787903_0051.5" variable="s5t" concept="that" />
        <mention id="umr_0171.bolt-eng-DF-170-181122-8787903_0051.6" variable="s6t2" concept="that" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0171.bolt-eng-DF-170-181122-8787903_0051.5" variable="s5i" concept="i" />
        <mention id="umr_0171.bolt-eng-DF-170-181122-8787903_0051.6" variable="s6i" concept="i" />
      </identchain>
    </identity>
  </relations>
</document>
