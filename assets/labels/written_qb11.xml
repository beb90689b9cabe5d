<document>
  <sentences docid="written_qb11">
    <amr id="written_qb11.1" order="1" />
    <amr id="written_qb11.2" order="2" />
    <amr id="written_qb11.3" order="3" />
    <amr id="written_qb11.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb11.1" variable="p" concept="person" />
        <mention id="written_qb11.2" variable="s" concept="she" />
        <mention id="written_qb11.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb11.2" variable="p" concept="person" />
        <mention id="written_qb11.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb11.3" variable="g" concept="garage" />
        <mention id="written_qb11.4" variable="t" concept="there" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
