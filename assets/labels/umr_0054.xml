<document>
  <sentences docid="umr_0054">
    <amr id="umr_0054.bolt-eng-DF-170-181103-8882529_0321.7" order="1" />
    <amr id="umr_0054.bolt-eng-DF-170-181103-8882529_0321.8" order="2" />
    <amr id="umr_0054.bolt-eng-DF-170-181103-8882529_0321.9" order="3" />
    <amr id="umr_0054.bolt-eng-DF-170-181103-8882529_0321.10" order="4" />
    <amr id="umr_0054.bolt-eng-DF-170-181103-8882529_0321.11" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0054.bolt-eng-DF-170-181103-8882529_0321.7" variable="s7i2" concept="i" />
        <mention id="umr_0054.bolt-eng-DF-170-181103-8882529_0321.8" variable="s8i2" concept="i" />
        <mention id="umr_0054.bolt-eng-DF-170-181103-8882529_0321.9" variable="s9i" concept="i" />
        <mention id="umr_0054.bolt-eng-DF-170-181103-8882529_0321.10" variable="s10i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0054.bolt-eng-DF-170-181103-8882529_0321.7" variable="s7i3" concept="it" />
        <mention id="umr_0054.bolt-eng-DF-170-181103-8882529_0321.8" variable="s8c" concept="control-01" />
        <mention id="umr_0054.bolt-eng-DF-170-181103-8882529_0321.9" variable="s9i2" concept="it" />
        <mention id="umr_0054.bolt-eng-DF-170-181103-8882529_0321.10" variable="s10c3" concept="control-01" />
        <mention id="umr_0054.bolt-eng-DF-170-181103-8882529_0321.11" variable="s11c3" concept="control-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0054.bolt-eng-DF-170-181103-8882529_0321.7" variable="s7t" concept="thing" />
        <implicitrole id="umr_0054.bolt-eng-DF-170-181103-8882529_0321.7" parentvariable="s7k3" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0054.bolt-eng-DF-170-181103-8882529_0321.10" variable="s10a" concept="abort-01" />
        <mention id="umr_0054.bolt-eng-DF-170-181103-8882529_0321.10" variable="s10a2" concept="abort-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0054.bolt-eng-DF-170-181103-8882529_0321.10" variable="s10p2" concept="person" />
        <mention id="umr_0054.bolt-eng-DF-170-181103-8882529_0321.11" variable="s11t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0054.bolt-eng-DF-170-181103-8882529_0321.10" variable="s10s" concept="sin-01" />
        <mention id="umr_0054.bolt-eng-DF-170-181103-8882529_0321.11" variable="s11s" concept="sin-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0054.bolt-eng-DF-170-181103-8882529_0321.10" variable="s10c5" concept="commit-02" />
        <mention id="umr_0054.bolt-eng-DF-170-181103-8882529_0321.11" variable="s11c2" concept="commit-02" />
      </identchain>
    </identity>
  </relations>
</document>
