<document>
  <sentences docid="written_fc28">
    <amr id="written_fc28.1" order="1" />
    <amr id="written_fc28.2" order="2" />
    <amr id="written_fc28.3" order="3" />
    <amr id="written_fc28.4" order="4" />
    <amr id="written_fc28.5" order="5" />
    <amr id="written_fc28.6" order="6" />
    <amr id="written_fc28.7" order="7" />
    <amr id="written_fc28.8" order="8" />
    <amr id="written_fc28.9" order="9" />
    <amr id="written_fc28.10" order="10" />
    <amr id="written_fc28.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc28.1" variable="c" concept="country" />
        <mention id="written_fc28.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc28.1" variable="t" concept="tariff" />
        <mention id="written_fc28.2" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc28.2" variable="y" concept="you" />
        <mention id="written_fc28.3" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc28.4" variable="w" concept="we" />
        <mention id="written_fc28.5" variable="w" concept="we" />
        <mention id="written_fc28.10" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc28.6" variable="i" concept="i" />
        <mention id="written_fc28.8" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc28.7" variable="e" concept="economist" />
        <mention id="written_fc28.8" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fc28.9" variable="p2" concept="person" />
        <mention id="written_fc28.10" variable="g" concept="group" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
