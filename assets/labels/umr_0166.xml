<document>
  <sentences docid="umr_0166">
    <amr id="umr_0166.bolt-eng-DF-170-181122-8786509_0191.7" order="1" />
    <amr id="umr_0166.bolt-eng-DF-170-181122-8786509_0191.8" order="2" />
    <amr id="umr_0166.bolt-eng-DF-170-181122-8786509_0191.9" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0166.bolt-eng-DF-170-181122-8786509_0191.7" variable="s7o2" concept="organization" />
        <mention id="umr_0166.bolt-eng-DF-170-181122-8786509_0191.9" variable="s9o" concept="organization" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0166.bolt-eng-DF-170-181122-8786509_0191.8" variable="s8i" concept="i" />
        <mention id="umr_0166.bolt-eng-DF-170-181122-8786509_0191.9" variable="s9y" concept="you" />
      </identchain>
    </identity>
  </relations>
</document>
