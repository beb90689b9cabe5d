<document>
  <sentences docid="written_fc12">
    <amr id="written_fc12.1" order="1" />
    <amr id="written_fc12.2" order="2" />
    <amr id="written_fc12.3" order="3" />
    <amr id="written_fc12.4" order="4" />
    <amr id="written_fc12.5" order="5" />
    <amr id="written_fc12.6" order="6" />
    <amr id="written_fc12.7" order="7" />
    <amr id="written_fc12.8" order="8" />
    <amr id="written_fc12.9" order="9" />
    <amr id="written_fc12.10" order="10" />
    <amr id="written_fc12.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc12.1" variable="g" concept="gold" />
        <mention id="written_fc12.8" variable="g" concept="gold" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc12.1" variable="i" concept="i" />
        <mention id="written_fc12.3" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc12.2" variable="m" concept="money" />
        <mention id="written_fc12.7" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc12.5" variable="t" concept="they" />
        <mention id="written_fc12.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc12.5" variable="l" concept="leave-12" />
        <mention id="written_fc12.6" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc12.8" variable="i" concept="i" />
        <mention id="written_fc12.8" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fc12.9" variable="p" concept="person" />
        <mention id="written_fc12.10" variable="s" concept="she" />
        <mention id="written_fc12.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fc12.10" variable="p" concept="person" />
        <mention id="written_fc12.11" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
