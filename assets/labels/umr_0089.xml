<document>
  <sentences docid="umr_0089">
    <amr id="umr_0089.bolt-eng-DF-170-181103-8886422_0112.9" order="1" />
    <amr id="umr_0089.bolt-eng-DF-170-181103-8886422_0112.10" order="2" />
    <amr id="umr_0089.bolt-eng-DF-170-181103-8886422_0112.12" order="3" />
    <amr id="umr_0089.bolt-eng-DF-170-181103-8886422_0112.13" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0089.bolt-eng-DF-170-181103-8886422_0112.9" variable="s9y" concept="you" />
        <mention id="umr_0089.bolt-eng-DF-170-181103-8886422_0112.12" variable="s12y" concept="you" />
        <mention id="umr_0089.bolt-eng-DF-170-181103-8886422_0112.13" variable="s13y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0089.bolt-eng-DF-170-181103-8886422_0112.9" variable="s9h" concept="he" />
        <mention id="umr_0089.bolt-eng-DF-170-181103-8886422_0112.10" variable="s10h" concept="he" />
        <mention id="umr_0089.bolt-eng-DF-170-181103-8886422_0112.13" variable="s13p" concept="person" />
      </identchain>
    </identity>
  </relations>
</document>
