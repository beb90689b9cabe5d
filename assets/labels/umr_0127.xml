<document>
  <sentences docid="umr_0127">
    <amr id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.1" order="1" />
    <amr id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.2" order="2" />
    <amr id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.3" order="3" />
    <amr id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.4" order="4" />
    <amr id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.5" order="5" />
    <amr id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.6" order="6" />
    <amr id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.7" order="7" />
    <amr id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.8" order="8" />
    <amr id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.9" order="9" />
    <amr id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.10" order="10" />
    <amr id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.11" order="11" />
    <amr id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.12" order="12" />
    <amr id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.13" order="13" />
    <amr id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.1" variable="s1p2" concept="political-organization" />
        <mention id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.9" variable="s9p" concept="political-organization" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.1" variable="s1g" concept="greed" />
        <mention id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.2" variable="s2g" concept="greed" />
        <mention id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.5" variable="s5g" concept="greed" />
        <implicitrole id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.9" parentvariable="s9d" parentconcept="define-01" argument="ARG1" />
        <mention id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.13" variable="s13g" concept="greed" />
        <mention id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.14" variable="s14g" concept="greedy-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.3" variable="s3w" concept="work-01" />
        <mention id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.4" variable="s4s2" concept="so" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.4" variable="s4i" concept="i" />
        <mention id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.6" variable="s6i" concept="i" />
        <mention id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.7" variable="s7i" concept="i" />
        <mention id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.8" variable="s8i" concept="i" />
        <mention id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.11" variable="s11i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.5" variable="s5w" concept="want-01" />
        <mention id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.9" variable="s9t" concept="thing" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.6" variable="s6g" concept="greedy" />
        <mention id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.6" variable="s6i2" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.9" variable="s9c" concept="crowd" />
        <mention id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.10" variable="s10t" concept="they" />
        <mention id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.11" variable="s11t" concept="they" />
        <mention id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.11" variable="s11t3" concept="they" />
        <mention id="umr_0127.bolt-eng-DF-170-181103-8892003_0020.12" variable="s12t" concept="they" />
      </identchain>
    </identity>
  </relations>
</document>
