<document>
  <sentences docid="umr_0148">
    <amr id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.10" order="1" />
    <amr id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.11" order="2" />
    <amr id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.12" order="3" />
    <amr id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.13" order="4" />
    <amr id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.14" order="5" />
    <amr id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.15" order="6" />
    <amr id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.16" order="7" />
    <amr id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.17" order="8" />
    <amr id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.18" order="9" />
    <amr id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.19" order="10" />
    <amr id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.20" order="11" />
    <amr id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.21" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.11" variable="s11y" concept="you" />
        <mention id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.15" variable="s15y2" concept="you" />
        <implicitrole id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.15" parentvariable="s15q" parentconcept="question-01" argument="ARG0" />
        <implicitrole id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.15" parentvariable="s15p3" parentconcept="post-01" argument="ARG0" />
        <mention id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.20" variable="s20i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.12" variable="s12c" concept="country" />
        <mention id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.14" variable="s14c" concept="country" />
        <mention id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.16" variable="s16c" concept="country" />
        <implicitrole id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.16" parentvariable="s16h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.17" variable="s17c" concept="country" />
        <mention id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.18" variable="s18t" concept="they" />
        <implicitrole id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.18" parentvariable="s18o" parentconcept="offer-01" argument="ARG0" />
        <mention id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.19" variable="s19t" concept="they" />
        <mention id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.21" variable="s21c" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.12" variable="s12b" concept="bomb" />
        <mention id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.15" variable="s15b" concept="bomb-01" />
        <implicitrole id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.15" parentvariable="s15n2" parentconcept="need-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.12" variable="s12s" concept="surrender-01" />
        <mention id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.16" variable="s16s" concept="surrender-01" />
        <mention id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.17" variable="s17s2" concept="surrender-01" />
        <implicitrole id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.19" parentvariable="s19o2" parentconcept="offer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.14" variable="s14m4" concept="military" />
        <mention id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.15" variable="s15m" concept="armed-organization" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.16" variable="s16y" concept="you" />
        <mention id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.17" variable="s17b" concept="brain" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.16" variable="s16d" concept="drop-01" />
        <mention id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.16" variable="s16a4" concept="attack-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.16" variable="s16m" concept="armed-organization" />
        <implicitrole id="umr_0148.bolt-eng-DF-170-181118-8875443_0128.16" parentvariable="s16f" parentconcept="force-01" argument="ARG1" />
      </identchain>
    </identity>
  </relations>
</document>
