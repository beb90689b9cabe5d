<document>
  <sentences docid="umr_0164">
    <amr id="umr_0164.bolt-eng-DF-170-181122-8786509_0189.7" order="1" />
    <amr id="umr_0164.bolt-eng-DF-170-181122-8786509_0189.8" order="2" />
    <amr id="umr_0164.bolt-eng-DF-170-181122-8786509_0189.9" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0164.bolt-eng-DF-170-181122-8786509_0189.7" variable="s7i" concept="i" />
        <implicitrole id="umr_0164.bolt-eng-DF-170-181122-8786509_0189.7" parentvariable="s7f" parentconcept="figure-out-05" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0164.bolt-eng-DF-170-181122-8786509_0189.9" variable="s9t" concept="take-01" />
        <mention id="umr_0164.bolt-eng-DF-170-181122-8786509_0189.9" variable="s9t4" concept="that" />
      </identchain>
    </identity>
  </relations>
</document>
