<document>
  <sentences docid="umr_0179">
    <amr id="umr_0179.bolt-eng-DF-201-185510-351190_0311.1" order="1" />
    <amr id="umr_0179.bolt-eng-DF-201-185510-351190_0311.2" order="2" />
    <amr id="umr_0179.bolt-eng-DF-201-185510-351190_0311.3" order="3" />
    <amr id="umr_0179.bolt-eng-DF-201-185510-351190_0311.4" order="4" />
    <amr id="umr_0179.bolt-eng-DF-201-185510-351190_0311.5" order="5" />
    <amr id="umr_0179.bolt-eng-DF-201-185510-351190_0311.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0179.bolt-eng-DF-201-185510-351190_0311.1" variable="s1i" concept="i" />
        <mention id="umr_0179.bolt-eng-DF-201-185510-351190_0311.2" variable="s2i" concept="i" />
        <mention id="umr_0179.bolt-eng-DF-201-185510-351190_0311.3" variable="s3i" concept="i" />
        <mention id="umr_0179.bolt-eng-DF-201-185510-351190_0311.4" variable="s4i" concept="i" />
        <mention id="umr_0179.bolt-eng-DF-201-185510-351190_0311.5" variable="s5i" concept="i" />
        <mention id="umr_0179.bolt-eng-DF-201-185510-351190_0311.6" variable="s6d" concept="dude" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0179.bolt-eng-DF-201-185510-351190_0311.1" variable="s1e" concept="everyone" />
        <implicitrole id="umr_0179.bolt-eng-DF-201-185510-351190_0311.2" parentvariable="s2q" parentconcept="question-01" argument="ARG0" />
        <mention id="umr_0179.bolt-eng-DF-201-185510-351190_0311.4" variable="s4y" concept="you" />
      </identchain>
    </identity>
  </relations>
</document>
