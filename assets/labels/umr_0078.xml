<document>
  <sentences docid="umr_0078">
    <amr id="umr_0078.bolt-eng-DF-170-181103-8886126_0018.12" order="1" />
    <amr id="umr_0078.bolt-eng-DF-170-181103-8886126_0018.13" order="2" />
    <amr id="umr_0078.bolt-eng-DF-170-181103-8886126_0018.14" order="3" />
    <amr id="umr_0078.bolt-eng-DF-170-181103-8886126_0018.15" order="4" />
    <amr id="umr_0078.bolt-eng-DF-170-181103-8886126_0018.16" order="5" />
    <amr id="umr_0078.bolt-eng-DF-170-181103-8886126_0018.17" order="6" />
    <amr id="umr_0078.bolt-eng-DF-170-181103-8886126_0018.18" order="7" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0078.bolt-eng-DF-170-181103-8886126_0018.12" variable="s12y" concept="you" />
        <mention id="umr_0078.bolt-eng-DF-170-181103-8886126_0018.13" variable="s13y" concept="you" />
        <mention id="umr_0078.bolt-eng-DF-170-181103-8886126_0018.18" variable="s18y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0078.bolt-eng-DF-170-181103-8886126_0018.12" variable="s12t" concept="this" />
        <implicitrole id="umr_0078.bolt-eng-DF-170-181103-8886126_0018.13" parentvariable="s13s" parentconcept="source-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0078.bolt-eng-DF-170-181103-8886126_0018.14" variable="s14w" concept="woman" />
        <mention id="umr_0078.bolt-eng-DF-170-181103-8886126_0018.17" variable="s17t" concept="that" />
      </identchain>
    </identity>
  </relations>
</document>
