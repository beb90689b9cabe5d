<document>
  <sentences docid="written_411">
    <amr id="written_411.1" order="1" />
    <amr id="written_411.2" order="2" />
    <amr id="written_411.3" order="3" />
    <amr id="written_411.4" order="4" />
    <amr id="written_411.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_411.1" variable="p" concept="person" />
        <mention id="written_411.2" variable="h2" concept="he" />
        <mention id="written_411.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_411.2" variable="p" concept="person" />
        <mention id="written_411.3" variable="p" concept="person" />
        <mention id="written_411.4" variable="h" concept="he" />
        <mention id="written_411.5" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
