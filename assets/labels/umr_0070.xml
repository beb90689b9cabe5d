<document>
  <sentences docid="umr_0070">
    <amr id="umr_0070.bolt-eng-DF-170-181103-8883574_0201.2" order="1" />
    <amr id="umr_0070.bolt-eng-DF-170-181103-8883574_0201.3" order="2" />
    <amr id="umr_0070.bolt-eng-DF-170-181103-8883574_0201.4" order="3" />
    <amr id="umr_0070.bolt-eng-DF-170-181103-8883574_0201.5" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0070.bolt-eng-DF-170-181103-8883574_0201.3" variable="s3c2" concept="country" />
        <mention id="umr_0070.bolt-eng-DF-170-181103-8883574_0201.4" variable="s4c2" concept="country" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0070.bolt-eng-DF-170-181103-8883574_0201.4" variable="s4d3" concept="due-process" />
        <mention id="umr_0070.bolt-eng-DF-170-181103-8883574_0201.5" variable="s5d2" concept="due-process" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0070.bolt-eng-DF-170-181103-8883574_0201.4" variable="s4l4" concept="law" />
        <mention id="umr_0070.bolt-eng-DF-170-181103-8883574_0201.5" variable="s5l" concept="law" />
      </identchain>
    </identity>
  </relations>
</document>
