<document>
  <sentences docid="written_qb39">
    <amr id="written_qb39.1" order="1" />
    <amr id="written_qb39.2" order="2" />
    <amr id="written_qb39.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb39.2" variable="p" concept="person" />
        <mention id="written_qb39.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb39.2" variable="t" concept="talk-01" />
        <mention id="written_qb39.3" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
