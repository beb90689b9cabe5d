<document>
  <sentences docid="written_qb38">
    <amr id="written_qb38.1" order="1" />
    <amr id="written_qb38.2" order="2" />
    <amr id="written_qb38.3" order="3" />
    <amr id="written_qb38.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb38.1" variable="a" concept="and" />
        <mention id="written_qb38.4" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb38.1" variable="p" concept="person" />
        <mention id="written_qb38.3" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb38.1" variable="p2" concept="person" />
        <mention id="written_qb38.2" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
