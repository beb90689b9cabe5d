<document>
  <sentences docid="umr_0126">
    <amr id="umr_0126.bolt-eng-DF-170-181103-8891686_0021.1" order="1" />
    <amr id="umr_0126.bolt-eng-DF-170-181103-8891686_0021.2" order="2" />
    <amr id="umr_0126.bolt-eng-DF-170-181103-8891686_0021.5" order="3" />
    <amr id="umr_0126.bolt-eng-DF-170-181103-8891686_0021.6" order="4" />
    <amr id="umr_0126.bolt-eng-DF-170-181103-8891686_0021.7" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0126.bolt-eng-DF-170-181103-8891686_0021.1" variable="s1y" concept="you" />
        <implicitrole id="umr_0126.bolt-eng-DF-170-181103-8891686_0021.2" parentvariable="s2d" parentconcept="dislike-01" argument="ARG0" />
        <mention id="umr_0126.bolt-eng-DF-170-181103-8891686_0021.7" variable="s7t2" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0126.bolt-eng-DF-170-181103-8891686_0021.1" variable="s1p" concept="political-organization" />
        <mention id="umr_0126.bolt-eng-DF-170-181103-8891686_0021.7" variable="s7p" concept="political-organization" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0126.bolt-eng-DF-170-181103-8891686_0021.1" variable="s1l3" concept="label-01" />
        <mention id="umr_0126.bolt-eng-DF-170-181103-8891686_0021.7" variable="s7t" concept="that" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0126.bolt-eng-DF-170-181103-8891686_0021.5" variable="s5p2" concept="i" />
        <mention id="umr_0126.bolt-eng-DF-170-181103-8891686_0021.6" variable="s6i2" concept="i" />
      </identchain>
    </identity>
  </relations>
</document>
