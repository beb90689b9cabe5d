<document>
  <sentences docid="written_qb42">
    <amr id="written_qb42.1" order="1" />
    <amr id="written_qb42.2" order="2" />
    <amr id="written_qb42.3" order="3" />
    <amr id="written_qb42.4" order="4" />
    <amr id="written_qb42.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb42.1" variable="p" concept="person" />
        <mention id="written_qb42.2" variable="y" concept="you" />
        <mention id="written_qb42.3" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb42.2" variable="p" concept="person" />
        <mention id="written_qb42.3" variable="y" concept="you" />
        <mention id="written_qb42.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb42.2" variable="m" concept="map" />
        <mention id="written_qb42.3" variable="i2" concept="it" />
        <mention id="written_qb42.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qb42.4" variable="p" concept="pocket" />
        <mention id="written_qb42.5" variable="t" concept="there" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
