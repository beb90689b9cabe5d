<document>
  <sentences docid="written_fc10">
    <amr id="written_fc10.1" order="1" />
    <amr id="written_fc10.2" order="2" />
    <amr id="written_fc10.3" order="3" />
    <amr id="written_fc10.4" order="4" />
    <amr id="written_fc10.5" order="5" />
    <amr id="written_fc10.6" order="6" />
    <amr id="written_fc10.7" order="7" />
    <amr id="written_fc10.8" order="8" />
    <amr id="written_fc10.9" order="9" />
    <amr id="written_fc10.10" order="10" />
    <amr id="written_fc10.11" order="11" />
    <amr id="written_fc10.12" order="12" />
    <amr id="written_fc10.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc10.1" variable="s2" concept="social-program" />
        <mention id="written_fc10.13" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc10.1" variable="i" concept="i" />
        <mention id="written_fc10.2" variable="i" concept="i" />
        <mention id="written_fc10.3" variable="y" concept="you" />
        <mention id="written_fc10.6" variable="y" concept="you" />
        <mention id="written_fc10.13" variable="k" concept="kid" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc10.2" variable="a" concept="and" />
        <mention id="written_fc10.3" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc10.4" variable="f" concept="fund" />
        <mention id="written_fc10.5" variable="f" concept="fund" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc10.10" variable="p" concept="person" />
        <mention id="written_fc10.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc10.10" variable="l" concept="lay-01" />
        <mention id="written_fc10.11" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
