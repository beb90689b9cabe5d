<document>
  <sentences docid="umr_0100">
    <amr id="umr_0100.bolt-eng-DF-170-181103-8889109_0071.16" order="1" />
    <amr id="umr_0100.bolt-eng-DF-170-181103-8889109_0071.17" order="2" />
    <amr id="umr_0100.bolt-eng-DF-170-181103-8889109_0071.18" order="3" />
    <amr id="umr_0100.bolt-eng-DF-170-181103-8889109_0071.19" order="4" />
    <amr id="umr_0100.bolt-eng-DF-170-181103-8889109_0071.20" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0100.bolt-eng-DF-170-181103-8889109_0071.16" variable="s16l" concept="loan-01" />
        <mention id="umr_0100.bolt-eng-DF-170-181103-8889109_0071.17" variable="s17t3" concept="that" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0100.bolt-eng-DF-170-181103-8889109_0071.17" variable="s17y" concept="you" />
        <mention id="umr_0100.bolt-eng-DF-170-181103-8889109_0071.18" variable="s18y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0100.bolt-eng-DF-170-181103-8889109_0071.18" variable="s18i" concept="increase-01" />
        <implicitrole id="umr_0100.bolt-eng-DF-170-181103-8889109_0071.19" parentvariable="s19r" parentconcept="result-01" argument="ARG1" />
      </identchain>
    </identity>
  </relations>
</document>
