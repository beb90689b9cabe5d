<document>
  <sentences docid="written_qb40">
    <amr id="written_qb40.1" order="1" />
    <amr id="written_qb40.2" order="2" />
    <amr id="written_qb40.3" order="3" />
    <amr id="written_qb40.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb40.1" variable="n" concept="nurse" />
        <mention id="written_qb40.4" variable="n" concept="nurse" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb40.2" variable="p" concept="person" />
        <mention id="written_qb40.3" variable="s2" concept="she" />
        <mention id="written_qb40.4" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
