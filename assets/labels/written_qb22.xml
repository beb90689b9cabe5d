<document>
  <sentences docid="written_qb22">
    <amr id="written_qb22.1" order="1" />
    <amr id="written_qb22.2" order="2" />
    <amr id="written_qb22.3" order="3" />
    <amr id="written_qb22.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb22.1" variable="p" concept="page" />
        <mention id="written_qb22.4" variable="p" concept="page" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb22.2" variable="b" concept="button" />
        <mention id="written_qb22.3" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
