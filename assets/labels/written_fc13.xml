<document>
  <sentences docid="written_fc13">
    <amr id="written_fc13.1" order="1" />
    <amr id="written_fc13.2" order="2" />
    <amr id="written_fc13.3" order="3" />
    <amr id="written_fc13.4" order="4" />
    <amr id="written_fc13.5" order="5" />
    <amr id="written_fc13.6" order="6" />
    <amr id="written_fc13.7" order="7" />
    <amr id="written_fc13.8" order="8" />
    <amr id="written_fc13.9" order="9" />
    <amr id="written_fc13.10" order="10" />
    <amr id="written_fc13.11" order="11" />
    <amr id="written_fc13.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc13.1" variable="c" concept="company" />
        <mention id="written_fc13.2" variable="t" concept="they" />
        <mention id="written_fc13.3" variable="t" concept="they" />
        <mention id="written_fc13.4" variable="t2" concept="they" />
        <mention id="written_fc13.5" variable="t" concept="they" />
        <mention id="written_fc13.10" variable="t2" concept="there" />
        <mention id="written_fc13.11" variable="i" concept="it" />
        <mention id="written_fc13.11" variable="t" concept="they" />
        <mention id="written_fc13.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc13.4" variable="w" concept="we" />
        <mention id="written_fc13.4" variable="h2" concept="here" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc13.5" variable="l" concept="location" />
        <mention id="written_fc13.7" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc13.8" variable="p3" concept="person" />
        <mention id="written_fc13.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc13.8" variable="i" concept="i" />
        <mention id="written_fc13.9" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc13.10" variable="i" concept="i" />
        <mention id="written_fc13.11" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fc13.12" variable="y" concept="you" />
        <mention id="written_fc13.12" variable="y3" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
