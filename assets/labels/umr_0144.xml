<document>
  <sentences docid="umr_0144">
    <amr id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.1" order="1" />
    <amr id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.2" order="2" />
    <amr id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.3" order="3" />
    <amr id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.5" order="4" />
    <amr id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.6" order="5" />
    <amr id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.7" order="6" />
    <amr id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.8" order="7" />
    <amr id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.9" order="8" />
    <amr id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.10" order="9" />
    <amr id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.11" order="10" />
    <amr id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.12" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.1" variable="s1b" concept="bomb" />
        <mention id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.2" variable="s2t" concept="they" />
        <mention id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.7" variable="s7b" concept="bomb" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.1" variable="s1w3" concept="war" />
        <mention id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.6" variable="s6w" concept="war" />
        <mention id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.9" variable="s9w" concept="war-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.1" variable="s1e" concept="end-01" />
        <mention id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.6" variable="s6e" concept="end-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.2" variable="s2u" concept="use-01" />
        <mention id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.3" variable="s3t" concept="that" />
        <mention id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.7" variable="s7u" concept="use-01" />
        <implicitrole id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.8" parentvariable="s8c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.2" parentvariable="s2u" parentconcept="use-01" argument="ARG0" />
        <implicitrole id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.7" parentvariable="s7u" parentconcept="use-01" argument="ARG0" />
        <mention id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.9" variable="s9c" concept="country" />
        <mention id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.9" variable="s9w2" concept="we" />
        <mention id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.10" variable="s10w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.6" variable="s6y" concept="you" />
        <mention id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.11" variable="s11y" concept="you" />
        <implicitrole id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.11" parentvariable="s11c6" parentconcept="comprehend-01" argument="ARG0" />
        <mention id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.12" variable="s12y" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.7" variable="s7c2" concept="country" />
        <implicitrole id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.9" parentvariable="s9s" parentconcept="share-01" argument="ARG2" />
        <mention id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.10" variable="s10c" concept="country" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.11" variable="s11c3" concept="call-01" />
        <mention id="umr_0144.bolt-eng-DF-170-181118-8875443_0124.12" variable="s12i" concept="it" />
      </identchain>
    </identity>
  </relations>
</document>
