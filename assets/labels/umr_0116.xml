<document>
  <sentences docid="umr_0116">
    <amr id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.10" order="1" />
    <amr id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.11" order="2" />
    <amr id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.12" order="3" />
    <amr id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.13" order="4" />
    <amr id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.14" order="5" />
    <amr id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.15" order="6" />
    <amr id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.16" order="7" />
    <amr id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.17" order="8" />
    <amr id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.18" order="9" />
    <amr id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.19" order="10" />
    <amr id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.20" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.10" variable="s10y" concept="you" />
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.12" variable="s12y" concept="you" />
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.14" variable="s14y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.10" variable="s10c" concept="country" />
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.11" variable="s11c" concept="we" />
        <implicitrole id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.11" parentvariable="s11i" parentconcept="invest-01" argument="ARG2" />
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.12" variable="s12w" concept="we" />
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.14" variable="s14w" concept="we" />
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.20" variable="s20c2" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.11" variable="s11h2" concept="have-role-91" />
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.12" variable="s12t" concept="this" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.11" variable="s11g3" concept="government-organization" />
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.16" variable="s16g" concept="government-organization" />
        <implicitrole id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.17" parentvariable="s17f" parentconcept="force-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.13" variable="s13f" concept="force-01" />
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.14" variable="s14t2" concept="that" />
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.17" variable="s17f" concept="force-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.13" variable="s13b" concept="bank" />
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.15" variable="s15b" concept="bank" />
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.16" variable="s16b" concept="bank" />
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.17" variable="s17b2" concept="bank" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.15" variable="s15a" concept="and" />
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.16" variable="s16t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.17" variable="s17p" concept="policy-01" />
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.17" variable="s17p2" concept="policy-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.18" variable="s18t" concept="that" />
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.19" variable="s19t" concept="think-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.19" variable="s19t2" concept="they" />
        <mention id="umr_0116.bolt-eng-DF-170-181103-8890103_0098.20" variable="s20t2" concept="they" />
      </identchain>
    </identity>
  </relations>
</document>
