<document>
  <sentences docid="umr_0098">
    <amr id="umr_0098.bolt-eng-DF-170-181103-8888447_0060.1" order="1" />
    <amr id="umr_0098.bolt-eng-DF-170-181103-8888447_0060.17" order="2" />
    <amr id="umr_0098.bolt-eng-DF-170-181103-8888447_0060.18" order="3" />
    <amr id="umr_0098.bolt-eng-DF-170-181103-8888447_0060.19" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0098.bolt-eng-DF-170-181103-8888447_0060.18" variable="s18p2" concept="prison" />
        <mention id="umr_0098.bolt-eng-DF-170-181103-8888447_0060.18" variable="s18t" concept="there" />
      </identchain>
    </identity>
  </relations>
</document>
