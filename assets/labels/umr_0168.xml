<document>
  <sentences docid="umr_0168">
    <amr id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.1" order="1" />
    <amr id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.2" order="2" />
    <amr id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.3" order="3" />
    <amr id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.4" order="4" />
    <amr id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.5" order="5" />
    <amr id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.6" order="6" />
    <amr id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.7" order="7" />
    <amr id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.8" order="8" />
    <amr id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.9" order="9" />
    <amr id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.10" order="10" />
    <amr id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.11" order="11" />
    <amr id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.12" order="12" />
    <amr id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.13" order="13" />
    <amr id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.15" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.1" variable="s1r" concept="religious-organization" />
        <mention id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.8" variable="s8r" concept="religious-organization" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.1" variable="s1p" concept="person" />
        <mention id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.7" variable="s7p" concept="plaintiff" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.1" variable="s1s" concept="sue-02" />
        <implicitrole id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.2" parentvariable="s2i" parentconcept="implicate-01" argument="ARG2" />
        <mention id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.7" variable="s7s3" concept="sue-02" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.3" variable="s3f" concept="free-04" />
        <mention id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.4" variable="s4i2" concept="it" />
        <mention id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.7" variable="s7f" concept="free-04" />
        <mention id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.15" variable="s15f" concept="free-04" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.3" variable="s3r" concept="restrict-01" />
        <mention id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.4" variable="s4w" concept="way" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.5" variable="s5l" concept="law" />
        <mention id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.7" variable="s7l" concept="law" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.8" variable="s8s" concept="scumbag" />
        <mention id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.9" variable="s9t" concept="they" />
        <mention id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.10" variable="s10t" concept="they" />
        <mention id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.11" variable="s11t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.11" variable="s11g" concept="god" />
        <mention id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.13" variable="s13h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.11" variable="s11h" concept="hate-01" />
        <implicitrole id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.12" parentvariable="s12k" parentconcept="know-01" argument="ARG1" />
        <mention id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.13" variable="s13s" concept="so" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.12" variable="s12i" concept="i" />
        <mention id="umr_0168.bolt-eng-DF-170-181122-8787903_0048.13" variable="s13i" concept="i" />
      </identchain>
    </identity>
  </relations>
</document>
