<document>
  <sentences docid="umr_0079">
    <amr id="umr_0079.bolt-eng-DF-170-181103-8886126_0019.1" order="1" />
    <amr id="umr_0079.bolt-eng-DF-170-181103-8886126_0019.2" order="2" />
    <amr id="umr_0079.bolt-eng-DF-170-181103-8886126_0019.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0079.bolt-eng-DF-170-181103-8886126_0019.1" variable="s1p" concept="person" />
        <mention id="umr_0079.bolt-eng-DF-170-181103-8886126_0019.2" variable="s2p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0079.bolt-eng-DF-170-181103-8886126_0019.1" variable="s1c" concept="country" />
        <mention id="umr_0079.bolt-eng-DF-170-181103-8886126_0019.2" variable="s2c" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0079.bolt-eng-DF-170-181103-8886126_0019.1" variable="s1p2" concept="policy-01" />
        <mention id="umr_0079.bolt-eng-DF-170-181103-8886126_0019.2" variable="s2p2" concept="policy-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0079.bolt-eng-DF-170-181103-8886126_0019.2" variable="s2a" concept="and" />
        <mention id="umr_0079.bolt-eng-DF-170-181103-8886126_0019.3" variable="s3t" concept="that" />
      </identchain>
    </identity>
  </relations>
</document>
