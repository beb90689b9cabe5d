<document>
  <sentences docid="written_qb77">
    <amr id="written_qb77.1" order="1" speaker="Kim" />
    <amr id="written_qb77.2" order="2" speaker="Owen" />
    <amr id="written_qb77.3" order="3" speaker="Kim" />
    <amr id="written_qb77.4" order="4" speaker="Owen" />
    <amr id="written_qb77.5" order="5" speaker="Owen" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb77.1" variable="y" concept="you" />
        <mention id="written_qb77.2" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb77.1" variable="t" concept="this" />
        <mention id="written_qb77.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb77.4" variable="p" concept="person" />
        <mention id="written_qb77.5" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
