<document>
  <sentences docid="umr_0072">
    <amr id="umr_0072.bolt-eng-DF-170-181103-8884342_0079.1" order="1" />
    <amr id="umr_0072.bolt-eng-DF-170-181103-8884342_0079.2" order="2" />
    <amr id="umr_0072.bolt-eng-DF-170-181103-8884342_0079.3" order="3" />
    <amr id="umr_0072.bolt-eng-DF-170-181103-8884342_0079.4" order="4" />
    <amr id="umr_0072.bolt-eng-DF-170-181103-8884342_0079.5" order="5" />
    <amr id="umr_0072.bolt-eng-DF-170-181103-8884342_0079.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0072.bolt-eng-DF-170-181103-8884342_0079.1" variable="s1p" concept="person" />
        <implicitrole id="umr_0072.bolt-eng-DF-170-181103-8884342_0079.2" parentvariable="s2p" parentconcept="plan-01" argument="ARG0" />
        <mention id="umr_0072.bolt-eng-DF-170-181103-8884342_0079.4" variable="s4h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0072.bolt-eng-DF-170-181103-8884342_0079.1" variable="s1r" concept="rid-01" />
        <mention id="umr_0072.bolt-eng-DF-170-181103-8884342_0079.2" variable="s2t" concept="that" />
        <mention id="umr_0072.bolt-eng-DF-170-181103-8884342_0079.3" variable="s3r" concept="rid-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0072.bolt-eng-DF-170-181103-8884342_0079.1" variable="s1n2" concept="nuke" />
        <mention id="umr_0072.bolt-eng-DF-170-181103-8884342_0079.3" variable="s3t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0072.bolt-eng-DF-170-181103-8884342_0079.4" variable="s4c" concept="cut-02" />
        <mention id="umr_0072.bolt-eng-DF-170-181103-8884342_0079.5" variable="s5c" concept="cut-02" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0072.bolt-eng-DF-170-181103-8884342_0079.4" variable="s4n" concept="number" />
        <implicitrole id="umr_0072.bolt-eng-DF-170-181103-8884342_0079.4" parentvariable="s4c" parentconcept="cut-02" argument="ARG1" />
      </identchain>
    </identity>
  </relations>
</document>
