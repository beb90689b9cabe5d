<document>
  <sentences docid="written_qb09">
    <amr id="written_qb09.1" order="1" />
    <amr id="written_qb09.2" order="2" />
    <amr id="written_qb09.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb09.1" variable="d" concept="dam" />
        <mention id="written_qb09.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb09.2" variable="t" concept="town" />
        <mention id="written_qb09.3" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
