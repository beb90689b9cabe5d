<document>
  <sentences docid="umr_0131">
    <amr id="umr_0131.bolt-eng-DF-170-181103-8892003_0048.3" order="1" />
    <amr id="umr_0131.bolt-eng-DF-170-181103-8892003_0048.4" order="2" />
    <amr id="umr_0131.bolt-eng-DF-170-181103-8892003_0048.5" order="3" />
    <amr id="umr_0131.bolt-eng-DF-170-181103-8892003_0048.6" order="4" />
    <amr id="umr_0131.bolt-eng-DF-170-181103-8892003_0048.7" order="5" />
    <amr id="umr_0131.bolt-eng-DF-170-181103-8892003_0048.8" order="6" />
    <amr id="umr_0131.bolt-eng-DF-170-181103-8892003_0048.9" order="7" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0131.bolt-eng-DF-170-181103-8892003_0048.7" variable="s7p3" concept="person" />
        <mention id="umr_0131.bolt-eng-DF-170-181103-8892003_0048.8" variable="s8h" concept="he" />
        <mention id="umr_0131.bolt-eng-DF-170-181103-8892003_0048.9" variable="s9p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0131.bolt-eng-DF-170-181103-8892003_0048.7" variable="s7g" concept="government-organization" />
        <mention id="umr_0131.bolt-eng-DF-170-181103-8892003_0048.8" variable="s8g" concept="government-organization" />
        <mention id="umr_0131.bolt-eng-DF-170-181103-8892003_0048.9" variable="s9g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0131.bolt-eng-DF-170-181103-8892003_0048.8" variable="s8p" concept="person" />
        <mention id="umr_0131.bolt-eng-DF-170-181103-8892003_0048.9" variable="s9p" concept="person" />
      </identchain>
    </identity>
  </relations>
</document>
