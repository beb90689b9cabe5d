<document>
  <sentences docid="written_qb02">
    <amr id="written_qb02.1" order="1" />
    <amr id="written_qb02.2" order="2" />
    <amr id="written_qb02.3" order="3" />
    <amr id="written_qb02.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb02.2" variable="p" concept="person" />
        <mention id="written_qb02.3" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb02.3" variable="h" concept="honey" />
        <mention id="written_qb02.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
