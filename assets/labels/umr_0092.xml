<document>
  <sentences docid="umr_0092">
    <amr id="umr_0092.bolt-eng-DF-170-181103-8886574_0092.12" order="1" />
    <amr id="umr_0092.bolt-eng-DF-170-181103-8886574_0092.13" order="2" />
    <amr id="umr_0092.bolt-eng-DF-170-181103-8886574_0092.14" order="3" />
    <amr id="umr_0092.bolt-eng-DF-170-181103-8886574_0092.15" order="4" />
    <amr id="umr_0092.bolt-eng-DF-170-181103-8886574_0092.16" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0092.bolt-eng-DF-170-181103-8886574_0092.12" variable="s12y" concept="you" />
        <mention id="umr_0092.bolt-eng-DF-170-181103-8886574_0092.14" variable="s14y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0092.bolt-eng-DF-170-181103-8886574_0092.12" variable="s12b" concept="baggage" />
        <mention id="umr_0092.bolt-eng-DF-170-181103-8886574_0092.13" variable="s13i3" concept="it" />
        <mention id="umr_0092.bolt-eng-DF-170-181103-8886574_0092.14" variable="s14i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0092.bolt-eng-DF-170-181103-8886574_0092.15" variable="s15c" concept="candidate" />
        <mention id="umr_0092.bolt-eng-DF-170-181103-8886574_0092.16" variable="s16t" concept="that" />
      </identchain>
    </identity>
  </relations>
</document>
