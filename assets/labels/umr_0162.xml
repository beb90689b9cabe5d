<document>
  <sentences docid="umr_0162">
    <amr id="umr_0162.bolt-eng-DF-170-181122-8786509_0187.10" order="1" />
    <amr id="umr_0162.bolt-eng-DF-170-181122-8786509_0187.11" order="2" />
    <amr id="umr_0162.bolt-eng-DF-170-181122-8786509_0187.12" order="3" />
    <amr id="umr_0162.bolt-eng-DF-170-181122-8786509_0187.13" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0162.bolt-eng-DF-170-181122-8786509_0187.12" variable="s12i" concept="i" />
        <implicitrole id="umr_0162.bolt-eng-DF-170-181122-8786509_0187.13" parentvariable="s13h" parentconcept="highlight-01" argument="ARG0" />
      </identchain>
    </identity>
  </relations>
</document>
