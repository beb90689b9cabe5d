<document>
  <sentences docid="written_fk12">
    <amr id="written_fk12.1" order="1" speaker="greenmum" />
    <amr id="written_fk12.2" order="2" speaker="Hollis" />
    <amr id="written_fk12.3" order="3" speaker="greenmum" />
    <amr id="written_fk12.4" order="4" speaker="Hollis" />
    <amr id="written_fk12.5" order="5" speaker="Sunita" />
    <amr id="written_fk12.6" order="6" speaker="Sunita" />
    <amr id="written_fk12.7" order="7" speaker="greenmum" />
    <amr id="written_fk12.8" order="8" speaker="Sunita" />
    <amr id="written_fk12.9" order="9" speaker="Hollis" />
    <amr id="written_fk12.10" order="10" speaker="greenmum" />
    <amr id="written_fk12.11" order="11" speaker="Hollis" />
    <amr id="written_fk12.12" order="12" speaker="Hollis" />
    <amr id="written_fk12.13" order="13" speaker="Hollis" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fk12.2" variable="i" concept="i" />
        <mention id="written_fk12.3" variable="y" concept="you" />
        <mention id="written_fk12.9" variable="i" concept="i" />
        <mention id="written_fk12.10" variable="y" concept="you" />
        <mention id="written_fk12.11" variable="i" concept="i" />
        <mention id="written_fk12.12" variable="i" concept="i" />
        <mention id="written_fk12.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fk12.3" variable="i" concept="i" />
        <mention id="written_fk12.9" variable="y" concept="you" />
        <mention id="written_fk12.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fk12.3" variable="h" concept="have-quant-91" />
        <mention id="written_fk12.4" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fk12.5" variable="i" concept="i" />
        <mention id="written_fk12.6" variable="i" concept="i" />
        <mention id="written_fk12.7" variable="y" concept="you" />
        <mention id="written_fk12.8" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fk12.6" variable="p" concept="person" />
        <mention id="written_fk12.6" variable="s" concept="she" />
        <mention id="written_fk12.7" variable="s" concept="she" />
        <mention id="written_fk12.8" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fk12.7" variable="c" concept="calve" />
        <mention id="written_fk12.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fk12.9" variable="s" concept="soybean" />
        <mention id="written_fk12.10" variable="c2" concept="crop" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fk12.12" variable="h" concept="hog" />
        <mention id="written_fk12.13" variable="a2" concept="animal" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
