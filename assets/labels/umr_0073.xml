<document>
  <sentences docid="umr_0073">
    <amr id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.1" order="1" />
    <amr id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.2" order="2" />
    <amr id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.3" order="3" />
    <amr id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.11" order="4" />
    <amr id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.12" order="5" />
    <amr id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.13" order="6" />
    <amr id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.14" order="7" />
    <amr id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.15" order="8" />
    <amr id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.16" order="9" />
    <amr id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.17" order="10" />
    <amr id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.18" order="11" />
    <amr id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.19" order="12" />
    <amr id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.20" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.1" variable="s1i" concept="i" />
        <mention id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.11" variable="s11y" concept="you" />
        <mention id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.15" variable="s15y" concept="you" />
        <mention id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.16" variable="s16y" concept="you" />
        <mention id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.17" variable="s17y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.2" variable="s2w" concept="we" />
        <implicitrole id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.2" parentvariable="s2p2" parentconcept="promise-01" argument="ARG1" />
        <mention id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.3" variable="s3w" concept="we" />
        <mention id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.11" variable="s11w" concept="we" />
        <mention id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.13" variable="s13w" concept="we" />
        <mention id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.14" variable="s14w" concept="we" />
        <mention id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.17" variable="s17w" concept="we" />
        <mention id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.18" variable="s18w2" concept="we" />
        <mention id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.19" variable="s19w" concept="we" />
        <mention id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.20" variable="s20w2" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.2" variable="s2c2" concept="country" />
        <mention id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.3" variable="s3c3" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.2" variable="s2c4" concept="country" />
        <mention id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.3" variable="s3c4" concept="country" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.12" variable="s12i" concept="i" />
        <mention id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.20" variable="s20i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.13" variable="s13t" concept="thing" />
        <mention id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.19" variable="s19n2" concept="nuke" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.16" variable="s16w" concept="weapon" />
        <mention id="umr_0073.bolt-eng-DF-170-181103-8884342_0086.18" variable="s18t2" concept="they" />
      </identchain>
    </identity>
  </relations>
</document>
