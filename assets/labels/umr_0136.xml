<document>
  <sentences docid="umr_0136">
    <amr id="umr_0136.bolt-eng-DF-170-181103-8892003_0053.2" order="1" />
    <amr id="umr_0136.bolt-eng-DF-170-181103-8892003_0053.3" order="2" />
    <amr id="umr_0136.bolt-eng-DF-170-181103-8892003_0053.4" order="3" />
    <amr id="umr_0136.bolt-eng-DF-170-181103-8892003_0053.5" order="4" />
    <amr id="umr_0136.bolt-eng-DF-170-181103-8892003_0053.6" order="5" />
    <amr id="umr_0136.bolt-eng-DF-170-181103-8892003_0053.7" order="6" />
    <amr id="umr_0136.bolt-eng-DF-170-181103-8892003_0053.9" order="7" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0136.bolt-eng-DF-170-181103-8892003_0053.3" variable="s3p" concept="person" />
        <mention id="umr_0136.bolt-eng-DF-170-181103-8892003_0053.5" variable="s5s2" concept="soldier" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0136.bolt-eng-DF-170-181103-8892003_0053.3" variable="s3a5" concept="age" />
        <mention id="umr_0136.bolt-eng-DF-170-181103-8892003_0053.4" variable="s4i2" concept="it" />
      </identchain>
    </identity>
  </relations>
</document>
