<document>
  <sentences docid="umr_0105">
    <amr id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.16" order="1" />
    <amr id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.17" order="2" />
    <amr id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.18" order="3" />
    <amr id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.19" order="4" />
    <amr id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.20" order="5" />
    <amr id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.21" order="6" />
    <amr id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.22" order="7" />
    <amr id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.23" order="8" />
    <amr id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.24" order="9" />
    <amr id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.25" order="10" />
    <amr id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.26" order="11" />
    <amr id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.27" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.16" variable="s16i" concept="i" />
        <mention id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.17" variable="s17i" concept="i" />
        <mention id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.22" variable="s22i" concept="i" />
        <mention id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.27" variable="s27i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.17" variable="s17p" concept="person" />
        <mention id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.18" variable="s18s" concept="she" />
        <mention id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.19" variable="s19s2" concept="she" />
        <mention id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.21" variable="s21s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.17" parentvariable="s17r" parentconcept="retire-01" argument="ARG1" />
        <mention id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.18" variable="s18t" concept="teach-01" />
        <implicitrole id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.19" parentvariable="s19s" parentconcept="start-out-05" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.22" variable="s22h3" concept="have-org-role-91" />
        <mention id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.23" variable="s23i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.23" variable="s23g" concept="guy" />
        <mention id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.24" variable="s24h" concept="he" />
        <implicitrole id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.25" parentvariable="s25p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.24" variable="s24t" concept="teach-01" />
        <implicitrole id="umr_0105.bolt-eng-DF-170-181103-8889109_0078.25" parentvariable="s25p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
    </identity>
  </relations>
</document>
