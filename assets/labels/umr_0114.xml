<document>
  <sentences docid="umr_0114">
    <amr id="umr_0114.bolt-eng-DF-170-181103-8890103_0076.4" order="1" />
    <amr id="umr_0114.bolt-eng-DF-170-181103-8890103_0076.5" order="2" />
    <amr id="umr_0114.bolt-eng-DF-170-181103-8890103_0076.6" order="3" />
    <amr id="umr_0114.bolt-eng-DF-170-181103-8890103_0076.7" order="4" />
    <amr id="umr_0114.bolt-eng-DF-170-181103-8890103_0076.9" order="5" />
    <amr id="umr_0114.bolt-eng-DF-170-181103-8890103_0076.10" order="6" />
    <amr id="umr_0114.bolt-eng-DF-170-181103-8890103_0076.11" order="7" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0114.bolt-eng-DF-170-181103-8890103_0076.4" variable="s4y" concept="you" />
        <mention id="umr_0114.bolt-eng-DF-170-181103-8890103_0076.5" variable="s5y" concept="you" />
        <mention id="umr_0114.bolt-eng-DF-170-181103-8890103_0076.6" variable="s6y" concept="you" />
        <mention id="umr_0114.bolt-eng-DF-170-181103-8890103_0076.10" variable="s10i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0114.bolt-eng-DF-170-181103-8890103_0076.7" variable="s7i" concept="i" />
        <mention id="umr_0114.bolt-eng-DF-170-181103-8890103_0076.9" variable="s9y" concept="you" />
        <mention id="umr_0114.bolt-eng-DF-170-181103-8890103_0076.11" variable="s11y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0114.bolt-eng-DF-170-181103-8890103_0076.7" variable="s7p" concept="person" />
        <mention id="umr_0114.bolt-eng-DF-170-181103-8890103_0076.11" variable="s11p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0114.bolt-eng-DF-170-181103-8890103_0076.7" variable="s7d" concept="divide-02" />
        <mention id="umr_0114.bolt-eng-DF-170-181103-8890103_0076.11" variable="s11d" concept="divide-02" />
      </identchain>
    </identity>
  </relations>
</document>
