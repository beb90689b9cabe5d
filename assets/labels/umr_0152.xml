<document>
  <sentences docid="umr_0152">
    <amr id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.9" order="1" />
    <amr id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.10" order="2" />
    <amr id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.11" order="3" />
    <amr id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.12" order="4" />
    <amr id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.14" order="5" />
    <amr id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.15" order="6" />
    <amr id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.16" order="7" />
    <amr id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.17" order="8" />
    <amr id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.18" order="9" />
    <amr id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.19" order="10" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.9" variable="s9y" concept="you" />
        <mention id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.10" variable="s10y" concept="you" />
        <implicitrole id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.11" parentvariable="s11l" parentconcept="lie-08" argument="ARG0" />
        <mention id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.12" variable="s12y" concept="you" />
        <mention id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.14" variable="s14y" concept="you" />
        <implicitrole id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.15" parentvariable="s15l" parentconcept="lie-08" argument="ARG0" />
        <mention id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.19" variable="s19y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.10" variable="s10c2" concept="country" />
        <mention id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.12" variable="s12c2" concept="country" />
        <mention id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.14" variable="s14c2" concept="country" />
        <mention id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.16" variable="s16c" concept="country" />
        <mention id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.17" variable="s17c" concept="country" />
        <implicitrole id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.18" parentvariable="s18h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.10" variable="s10b2" concept="bomb" />
        <mention id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.12" variable="s12b" concept="bomb" />
        <mention id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.16" variable="s16b2" concept="bomb" />
        <mention id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.17" variable="s17b" concept="bomb" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.10" variable="s10d" concept="drop-01" />
        <mention id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.16" variable="s16d" concept="drop-01" />
        <mention id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.17" variable="s17d" concept="drop-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.16" variable="s16i" concept="i" />
        <mention id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.17" variable="s17i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.17" variable="s17g" concept="government-organization" />
        <implicitrole id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.18" parentvariable="s18c" parentconcept="coup-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.17" variable="s17s" concept="surrender-01" />
        <implicitrole id="umr_0152.bolt-eng-DF-170-181118-8875443_0369.18" parentvariable="s18t" parentconcept="take-10" argument="ARG0" />
      </identchain>
    </identity>
  </relations>
</document>
