<document>
  <sentences docid="umr_0150">
    <amr id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.1" order="1" />
    <amr id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.2" order="2" />
    <amr id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.3" order="3" />
    <amr id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.4" order="4" />
    <amr id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.5" order="5" />
    <amr id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.6" order="6" />
    <amr id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.7" order="7" />
    <amr id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.8" order="8" />
    <amr id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.9" order="9" />
    <amr id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.10" order="10" />
    <amr id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.11" order="11" />
    <amr id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.12" order="12" />
    <amr id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.1" variable="s1i" concept="i" />
        <mention id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.6" variable="s6y" concept="you" />
        <mention id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.7" variable="s7y" concept="you" />
        <mention id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.8" variable="s8y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.2" variable="s2t" concept="thing" />
        <mention id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.3" variable="s3a" concept="amr-choice" />
        <mention id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.4" variable="s4t" concept="that" />
        <mention id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.7" variable="s7t" concept="thing" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.3" variable="s3k" concept="kill-01" />
        <mention id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.5" variable="s5i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.5" variable="s5y" concept="you" />
        <mention id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.11" variable="s11y" concept="you" />
        <mention id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.12" variable="s12y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.5" variable="s5e2" concept="ethics" />
        <mention id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.6" variable="s6i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.7" variable="s7d" concept="decide-01" />
        <mention id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.8" variable="s8c" concept="choose-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.8" variable="s8r2" concept="right-05" />
        <implicitrole id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.9" parentvariable="s9c" parentconcept="correct-02" argument="ARG1" />
        <implicitrole id="umr_0150.bolt-eng-DF-170-181118-8875443_0367.11" parentvariable="s11s" parentconcept="state-01" argument="ARG1" />
      </identchain>
    </identity>
  </relations>
</document>
