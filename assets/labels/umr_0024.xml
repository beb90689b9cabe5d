<document>
  <sentences docid="umr_0024">
    <amr id="umr_0024.DF-199-192784-587_4187.1" order="1" />
    <amr id="umr_0024.DF-199-192784-587_4187.2" order="2" />
    <amr id="umr_0024.DF-199-192784-587_4187.3" order="3" />
    <amr id="umr_0024.DF-199-192784-587_4187.4" order="4" />
    <amr id="umr_0024.DF-199-192784-587_4187.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0024.DF-199-192784-587_4187.1" variable="s1p7" concept="person" />
        <implicitrole id="umr_0024.DF-199-192784-587_4187.2" parentvariable="s2l" parentconcept="lose-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0024.DF-199-192784-587_4187.1" variable="s1p3" concept="person" />
        <mention id="umr_0024.DF-199-192784-587_4187.3" variable="s3p2" concept="person" />
        <mention id="umr_0024.DF-199-192784-587_4187.4" variable="s4t" concept="they" />
        <mention id="umr_0024.DF-199-192784-587_4187.5" variable="s5p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0024.DF-199-192784-587_4187.4" variable="s4v" concept="vote-01" />
        <implicitrole id="umr_0024.DF-199-192784-587_4187.5" parentvariable="s5r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0024.DF-199-192784-587_4187.5" variable="s5m" concept="misrepresent-01" />
        <mention id="umr_0024.DF-199-192784-587_4187.5" variable="s5i2" concept="it" />
      </identchain>
    </identity>
  </relations>
</document>
