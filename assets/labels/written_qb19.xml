<document>
  <sentences docid="written_qb19">
    <amr id="written_qb19.1" order="1" />
    <amr id="written_qb19.2" order="2" />
    <amr id="written_qb19.3" order="3" />
    <amr id="written_qb19.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb19.2" variable="p" concept="person" />
        <mention id="written_qb19.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb19.3" variable="t" concept="tape" />
        <mention id="written_qb19.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
