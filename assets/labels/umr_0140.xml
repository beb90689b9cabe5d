<document>
  <sentences docid="umr_0140">
    <amr id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.1" order="1" />
    <amr id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.2" order="2" />
    <amr id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.3" order="3" />
    <amr id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.4" order="4" />
    <amr id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.5" order="5" />
    <amr id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.6" order="6" />
    <amr id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.7" order="7" />
    <amr id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.8" order="8" />
    <amr id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.9" order="9" />
    <amr id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.10" order="10" />
    <amr id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.11" order="11" />
    <amr id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.12" order="12" />
    <amr id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.13" order="13" />
    <amr id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.1" variable="s1p" concept="person" />
        <mention id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.3" variable="s3p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.1" variable="s1p2" concept="political-organization" />
        <mention id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.3" variable="s3p2" concept="political-organization" />
        <mention id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.9" variable="s9p" concept="political-organization" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.1" variable="s1e" concept="eliminate-01" />
        <mention id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.4" variable="s4t" concept="that" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.2" variable="s2i" concept="i" />
        <mention id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.5" variable="s5i" concept="i" />
        <mention id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.12" variable="s12i" concept="i" />
        <mention id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.13" variable="s13p" concept="person" />
        <mention id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.14" variable="s14y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.3" variable="s3o" concept="option" />
        <mention id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.14" variable="s14o" concept="option" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.4" variable="s4j" concept="job" />
        <mention id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.9" variable="s9j" concept="job" />
        <mention id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.12" variable="s12j" concept="job" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.5" variable="s5p" concept="person" />
        <mention id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.7" variable="s7p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.7" variable="s7a" concept="and" />
        <mention id="umr_0140.bolt-eng-DF-170-181105-8850361_0027.8" variable="s8p" concept="person" />
      </identchain>
    </identity>
  </relations>
</document>
