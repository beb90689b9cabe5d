<document>
  <sentences docid="umr_0155">
    <amr id="umr_0155.bolt-eng-DF-170-181122-8786509_0037.4" order="1" />
    <amr id="umr_0155.bolt-eng-DF-170-181122-8786509_0037.5" order="2" />
    <amr id="umr_0155.bolt-eng-DF-170-181122-8786509_0037.6" order="3" />
    <amr id="umr_0155.bolt-eng-DF-170-181122-8786509_0037.7" order="4" />
    <amr id="umr_0155.bolt-eng-DF-170-181122-8786509_0037.8" order="5" />
    <amr id="umr_0155.bolt-eng-DF-170-181122-8786509_0037.9" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0155.bolt-eng-DF-170-181122-8786509_0037.4" variable="s4y" concept="you" />
        <mention id="umr_0155.bolt-eng-DF-170-181122-8786509_0037.5" variable="s5y" concept="you" />
        <implicitrole id="umr_0155.bolt-eng-DF-170-181122-8786509_0037.6" parentvariable="s6f" parentconcept="feel-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0155.bolt-eng-DF-170-181122-8786509_0037.4" variable="s4t" concept="tower" />
        <mention id="umr_0155.bolt-eng-DF-170-181122-8786509_0037.7" variable="s7b" concept="building" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0155.bolt-eng-DF-170-181122-8786509_0037.5" variable="s5c3" concept="country" />
        <mention id="umr_0155.bolt-eng-DF-170-181122-8786509_0037.8" variable="s8c2" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0155.bolt-eng-DF-170-181122-8786509_0037.5" variable="s5c2" concept="compare-01" />
        <mention id="umr_0155.bolt-eng-DF-170-181122-8786509_0037.6" variable="s6t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0155.bolt-eng-DF-170-181122-8786509_0037.7" variable="s7s2" concept="site-01" />
        <mention id="umr_0155.bolt-eng-DF-170-181122-8786509_0037.9" variable="s9i" concept="it" />
      </identchain>
    </identity>
  </relations>
</document>
