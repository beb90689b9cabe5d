<document>
  <sentences docid="written_fa26">
    <amr id="written_fa26.1" order="1" />
    <amr id="written_fa26.2" order="2" />
    <amr id="written_fa26.3" order="3" />
    <amr id="written_fa26.4" order="4" />
    <amr id="written_fa26.5" order="5" />
    <amr id="written_fa26.6" order="6" />
    <amr id="written_fa26.7" order="7" />
    <amr id="written_fa26.8" order="8" />
    <amr id="written_fa26.9" order="9" />
    <amr id="written_fa26.10" order="10" />
    <amr id="written_fa26.11" order="11" />
    <amr id="written_fa26.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa26.1" variable="p" concept="person" />
        <mention id="written_fa26.2" variable="t" concept="they" />
        <mention id="written_fa26.3" variable="w" concept="we" />
        <mention id="written_fa26.6" variable="y" concept="you" />
        <mention id="written_fa26.7" variable="y" concept="you" />
        <mention id="written_fa26.8" variable="p2" concept="party" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa26.1" variable="e" concept="ethnic-group" />
        <mention id="written_fa26.2" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fa26.3" variable="p" concept="person" />
        <mention id="written_fa26.6" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa26.4" variable="s" concept="stay-01" />
        <mention id="written_fa26.5" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa26.5" variable="y" concept="you" />
        <mention id="written_fa26.10" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa26.7" variable="i" concept="i" />
        <mention id="written_fa26.9" variable="y" concept="you" />
        <mention id="written_fa26.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fa26.7" variable="p" concept="person" />
        <mention id="written_fa26.8" variable="h" concept="he" />
        <mention id="written_fa26.9" variable="p2" concept="person" />
        <mention id="written_fa26.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fa26.9" variable="h" concept="have-03" />
        <mention id="written_fa26.10" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
