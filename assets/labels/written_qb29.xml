<document>
  <sentences docid="written_qb29">
    <amr id="written_qb29.1" order="1" />
    <amr id="written_qb29.2" order="2" />
    <amr id="written_qb29.3" order="3" />
    <amr id="written_qb29.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb29.1" variable="p" concept="person" />
        <mention id="written_qb29.2" variable="s2" concept="she" />
        <mention id="written_qb29.3" variable="p" concept="person" />
        <mention id="written_qb29.4" variable="c" concept="chemist" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb29.1" variable="c" concept="city" />
        <mention id="written_qb29.2" variable="t" concept="there" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
