<document>
  <sentences docid="umr_0132">
    <amr id="umr_0132.bolt-eng-DF-170-181103-8892003_0049.1" order="1" />
    <amr id="umr_0132.bolt-eng-DF-170-181103-8892003_0049.2" order="2" />
    <amr id="umr_0132.bolt-eng-DF-170-181103-8892003_0049.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0132.bolt-eng-DF-170-181103-8892003_0049.1" variable="s1g2" concept="greed" />
        <mention id="umr_0132.bolt-eng-DF-170-181103-8892003_0049.2" variable="s2g" concept="greed" />
        <mention id="umr_0132.bolt-eng-DF-170-181103-8892003_0049.3" variable="s3g" concept="greed" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0132.bolt-eng-DF-170-181103-8892003_0049.2" variable="s2t2" concept="tarpon" />
        <mention id="umr_0132.bolt-eng-DF-170-181103-8892003_0049.2" variable="s2f2" concept="fish" />
      </identchain>
    </identity>
  </relations>
</document>
