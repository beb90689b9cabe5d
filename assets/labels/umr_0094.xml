<document>
  <sentences docid="umr_0094">
    <amr id="umr_0094.bolt-eng-DF-170-181103-8888447_0045.15" order="1" />
    <amr id="umr_0094.bolt-eng-DF-170-181103-8888447_0045.16" order="2" />
    <amr id="umr_0094.bolt-eng-DF-170-181103-8888447_0045.17" order="3" />
    <amr id="umr_0094.bolt-eng-DF-170-181103-8888447_0045.18" order="4" />
    <amr id="umr_0094.bolt-eng-DF-170-181103-8888447_0045.19" order="5" />
    <amr id="umr_0094.bolt-eng-DF-170-181103-8888447_0045.20" order="6" />
    <amr id="umr_0094.bolt-eng-DF-170-181103-8888447_0045.21" order="7" />
    <amr id="umr_0094.bolt-eng-DF-170-181103-8888447_0045.22" order="8" />
    <amr id="umr_0094.bolt-eng-DF-170-181103-8888447_0045.23" order="9" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0094.bolt-eng-DF-170-181103-8888447_0045.15" variable="s15y" concept="you" />
        <mention id="umr_0094.bolt-eng-DF-170-181103-8888447_0045.23" variable="s23y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0094.bolt-eng-DF-170-181103-8888447_0045.15" variable="s15n" concept="number" />
        <mention id="umr_0094.bolt-eng-DF-170-181103-8888447_0045.16" variable="s16t" concept="they" />
        <mention id="umr_0094.bolt-eng-DF-170-181103-8888447_0045.17" variable="s17n" concept="number" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0094.bolt-eng-DF-170-181103-8888447_0045.18" variable="s18n" concept="number" />
        <mention id="umr_0094.bolt-eng-DF-170-181103-8888447_0045.19" variable="s19n2" concept="number" />
        <mention id="umr_0094.bolt-eng-DF-170-181103-8888447_0045.21" variable="s21n" concept="number" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0094.bolt-eng-DF-170-181103-8888447_0045.18" variable="s18c" concept="crime-02" />
        <mention id="umr_0094.bolt-eng-DF-170-181103-8888447_0045.21" variable="s21c2" concept="crime-02" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0094.bolt-eng-DF-170-181103-8888447_0045.18" variable="s18p" concept="percentage-entity" />
        <implicitrole id="umr_0094.bolt-eng-DF-170-181103-8888447_0045.19" parentvariable="s19s" parentconcept="same-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0094.bolt-eng-DF-170-181103-8888447_0045.19" variable="s19p" concept="population" />
        <mention id="umr_0094.bolt-eng-DF-170-181103-8888447_0045.21" variable="s21p2" concept="population" />
      </identchain>
    </identity>
  </relations>
</document>
