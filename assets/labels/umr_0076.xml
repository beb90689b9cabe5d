<document>
  <sentences docid="umr_0076">
    <amr id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.1" order="1" />
    <amr id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.2" order="2" />
    <amr id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.3" order="3" />
    <amr id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.4" order="4" />
    <amr id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.5" order="5" />
    <amr id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.6" order="6" />
    <amr id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.7" order="7" />
    <amr id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.8" order="8" />
    <amr id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.9" order="9" />
    <amr id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.10" order="10" />
    <amr id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.11" order="11" />
    <amr id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.12" order="12" />
    <amr id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.1" variable="s1i" concept="i" />
        <implicitrole id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.3" parentvariable="s3a" parentconcept="argue-01" argument="ARG0" />
        <mention id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.5" variable="s5i" concept="i" />
        <mention id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.9" variable="s9i" concept="i" />
        <mention id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.10" variable="s10i" concept="i" />
        <mention id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.12" variable="s12i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.1" variable="s1y" concept="you" />
        <mention id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.2" variable="s2y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.1" variable="s1p2" concept="political-organization" />
        <mention id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.5" variable="s5p2" concept="political-organization" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.1" variable="s1p" concept="person" />
        <mention id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.5" variable="s5p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.3" variable="s3t2" concept="thing" />
        <mention id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.7" variable="s7t" concept="thing" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.3" variable="s3w" concept="weak-02" />
        <implicitrole id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.4" parentvariable="s4r2" parentconcept="real-04" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.8" variable="s8y" concept="you" />
        <mention id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.10" variable="s10y" concept="you" />
        <mention id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.11" variable="s11y" concept="you" />
        <mention id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.12" variable="s12y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.8" variable="s8n2" concept="number" />
        <mention id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.9" variable="s9t2" concept="they" />
        <mention id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.10" variable="s10t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.10" variable="s10l" concept="let-01" />
        <mention id="umr_0076.bolt-eng-DF-170-181103-8886126_0016.11" variable="s11t2" concept="that" />
      </identchain>
    </identity>
  </relations>
</document>
