<document>
  <sentences docid="written_fj22">
    <amr id="written_fj22.1" order="1" />
    <amr id="written_fj22.2" order="2" />
    <amr id="written_fj22.3" order="3" />
    <amr id="written_fj22.4" order="4" />
    <amr id="written_fj22.5" order="5" />
    <amr id="written_fj22.6" order="6" />
    <amr id="written_fj22.7" order="7" />
    <amr id="written_fj22.8" order="8" />
    <amr id="written_fj22.9" order="9" />
    <amr id="written_fj22.10" order="10" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fj22.1" variable="l" concept="limit-01" />
        <mention id="written_fj22.2" variable="t" concept="they" />
        <mention id="written_fj22.5" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fj22.2" variable="h2" concept="here" />
        <mention id="written_fj22.2" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fj22.6" variable="i" concept="i" />
        <mention id="written_fj22.7" variable="y" concept="you" />
        <mention id="written_fj22.10" variable="i" concept="i" />
        <mention id="written_fj22.10" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fj22.6" variable="p2" concept="person" />
        <mention id="written_fj22.6" variable="p" concept="person" />
        <mention id="written_fj22.7" variable="h" concept="he" />
        <mention id="written_fj22.8" variable="h" concept="he" />
        <mention id="written_fj22.10" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
