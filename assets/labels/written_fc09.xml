<document>
  <sentences docid="written_fc09">
    <amr id="written_fc09.1" order="1" />
    <amr id="written_fc09.2" order="2" />
    <amr id="written_fc09.3" order="3" />
    <amr id="written_fc09.4" order="4" />
    <amr id="written_fc09.5" order="5" />
    <amr id="written_fc09.6" order="6" />
    <amr id="written_fc09.7" order="7" />
    <amr id="written_fc09.8" order="8" />
    <amr id="written_fc09.9" order="9" />
    <amr id="written_fc09.10" order="10" />
    <amr id="written_fc09.11" order="11" />
    <amr id="written_fc09.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc09.1" variable="w2" concept="we" />
        <mention id="written_fc09.2" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc09.3" variable="i" concept="i" />
        <mention id="written_fc09.5" variable="y" concept="you" />
        <mention id="written_fc09.6" variable="y" concept="you" />
        <mention id="written_fc09.6" variable="y2" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc09.3" variable="t" concept="thing" />
        <mention id="written_fc09.4" variable="h" concept="he" />
        <mention id="written_fc09.5" variable="h" concept="he" />
        <mention id="written_fc09.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc09.5" variable="t" concept="teach-01" />
        <mention id="written_fc09.6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc09.7" variable="c" concept="company" />
        <mention id="written_fc09.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc09.7" variable="i" concept="i" />
        <mention id="written_fc09.9" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fc09.7" variable="t" concept="this" />
        <mention id="written_fc09.8" variable="i" concept="idea" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
