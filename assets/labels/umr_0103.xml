<document>
  <sentences docid="umr_0103">
    <amr id="umr_0103.bolt-eng-DF-170-181103-8889109_0076.18" order="1" />
    <amr id="umr_0103.bolt-eng-DF-170-181103-8889109_0076.19" order="2" />
    <amr id="umr_0103.bolt-eng-DF-170-181103-8889109_0076.20" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0103.bolt-eng-DF-170-181103-8889109_0076.18" variable="s18y" concept="you" />
        <mention id="umr_0103.bolt-eng-DF-170-181103-8889109_0076.20" variable="s20y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0103.bolt-eng-DF-170-181103-8889109_0076.19" variable="s19l" concept="loan-01" />
        <implicitrole id="umr_0103.bolt-eng-DF-170-181103-8889109_0076.19" parentvariable="s19p" parentconcept="pay-01" argument="ARG3" />
        <implicitrole id="umr_0103.bolt-eng-DF-170-181103-8889109_0076.20" parentvariable="s20p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
    </identity>
  </relations>
</document>
