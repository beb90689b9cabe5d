<document>
  <sentences docid="written_fa28">
    <amr id="written_fa28.1" order="1" speaker="Hollis" />
    <amr id="written_fa28.2" order="2" speaker="Hollis" />
    <amr id="written_fa28.3" order="3" speaker="mk_ultra_lite" />
    <amr id="written_fa28.4" order="4" speaker="Deepa R" />
    <amr id="written_fa28.5" order="5" speaker="Deepa R" />
    <amr id="written_fa28.6" order="6" speaker="Hollis" />
    <amr id="written_fa28.7" order="7" speaker="Deepa R" />
    <amr id="written_fa28.8" order="8" speaker="mk_ultra_lite" />
    <amr id="written_fa28.9" order="9" speaker="mk_ultra_lite" />
    <amr id="written_fa28.10" order="10" speaker="Deepa R" />
    <amr id="written_fa28.11" order="11" speaker="Deepa R" />
    <amr id="written_fa28.12" order="12" speaker="Hollis" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa28.1" variable="m2" concept="more" />
        <mention id="written_fa28.2" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa28.2" variable="f2" concept="factory" />
        <mention id="written_fa28.4" variable="f" concept="factory" />
        <mention id="written_fa28.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fa28.3" variable="m" concept="make-01" />
        <mention id="written_fa28.3" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa28.4" variable="i" concept="i" />
        <mention id="written_fa28.9" variable="y" concept="you" />
        <mention id="written_fa28.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa28.4" variable="p" concept="person" />
        <mention id="written_fa28.6" variable="h2" concept="he" />
        <mention id="written_fa28.7" variable="h" concept="he" />
        <mention id="written_fa28.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa28.5" variable="t" concept="town" />
        <mention id="written_fa28.5" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fa28.6" variable="i" concept="i" />
        <mention id="written_fa28.11" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fa28.9" variable="p" concept="person" />
        <mention id="written_fa28.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fa28.9" variable="e" concept="earmark" />
        <mention id="written_fa28.10" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
