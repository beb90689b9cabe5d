<document>
  <sentences docid="written_fj14">
    <amr id="written_fj14.1" order="1" />
    <amr id="written_fj14.2" order="2" />
    <amr id="written_fj14.3" order="3" />
    <amr id="written_fj14.4" order="4" />
    <amr id="written_fj14.5" order="5" />
    <amr id="written_fj14.6" order="6" />
    <amr id="written_fj14.7" order="7" />
    <amr id="written_fj14.8" order="8" />
    <amr id="written_fj14.9" order="9" />
    <amr id="written_fj14.10" order="10" />
    <amr id="written_fj14.11" order="11" />
    <amr id="written_fj14.12" order="12" />
    <amr id="written_fj14.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fj14.1" variable="p" concept="person" />
        <mention id="written_fj14.2" variable="h" concept="he" />
        <mention id="written_fj14.3" variable="h" concept="he" />
        <mention id="written_fj14.5" variable="h" concept="he" />
        <mention id="written_fj14.10" variable="h2" concept="he" />
        <mention id="written_fj14.11" variable="h" concept="he" />
        <mention id="written_fj14.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fj14.1" variable="i" concept="i" />
        <mention id="written_fj14.5" variable="i" concept="i" />
        <mention id="written_fj14.8" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fj14.4" variable="w" concept="woman" />
        <mention id="written_fj14.5" variable="s" concept="she" />
        <mention id="written_fj14.8" variable="s" concept="she" />
        <mention id="written_fj14.9" variable="s" concept="she" />
        <mention id="written_fj14.10" variable="s2" concept="she" />
        <mention id="written_fj14.13" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fj14.4" variable="p2" concept="political-party" />
        <mention id="written_fj14.11" variable="p2" concept="political-party" />
        <mention id="written_fj14.12" variable="t5" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fj14.5" variable="l" concept="lose-03" />
        <mention id="written_fj14.6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fj14.6" variable="w" concept="we" />
        <mention id="written_fj14.11" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fj14.7" variable="s" concept="sense-02" />
        <mention id="written_fj14.7" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fj14.9" variable="c" concept="come-01" />
        <mention id="written_fj14.10" variable="s" concept="show-up-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
