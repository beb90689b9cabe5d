<document>
  <sentences docid="umr_0075">
    <amr id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.1" order="1" />
    <amr id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.3" order="2" />
    <amr id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.4" order="3" />
    <amr id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.5" order="4" />
    <amr id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.6" order="5" />
    <amr id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.7" order="6" />
    <amr id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.8" order="7" />
    <amr id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.9" order="8" />
    <amr id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.10" order="9" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.1" variable="s1i" concept="i" />
        <mention id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.5" variable="s5i" concept="i" />
        <mention id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.6" variable="s6i" concept="i" />
        <mention id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.7" variable="s7y" concept="you" />
        <mention id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.9" variable="s9y" concept="you" />
        <mention id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.10" variable="s10y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.1" variable="s1y" concept="you" />
        <mention id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.3" variable="s3y" concept="you" />
        <mention id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.6" variable="s6y" concept="you" />
        <mention id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.7" variable="s7i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.1" variable="s1h" concept="here" />
        <mention id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.10" variable="s10h" concept="here" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.3" variable="s3p" concept="person" />
        <implicitrole id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.4" parentvariable="s4f" parentconcept="fly-01" argument="ARG0" />
        <implicitrole id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.4" parentvariable="s4h" parentconcept="be-located-at-91" argument="ARG1" />
        <implicitrole id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.4" parentvariable="s4w" parentconcept="work-07" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.4" variable="s4n" concept="nuke" />
        <mention id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.5" variable="s5t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.5" variable="s5w" concept="work-01" />
        <mention id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.7" variable="s7d" concept="do-02" />
        <mention id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.7" variable="s7i2" concept="it" />
        <mention id="umr_0075.bolt-eng-DF-170-181103-8884342_0088.10" variable="s10i" concept="it" />
      </identchain>
    </identity>
  </relations>
</document>
