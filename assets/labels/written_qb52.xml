<document>
  <sentences docid="written_qb52">
    <amr id="written_qb52.1" order="1" />
    <amr id="written_qb52.2" order="2" />
    <amr id="written_qb52.3" order="3" />
    <amr id="written_qb52.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb52.1" variable="f" concept="family" />
        <mention id="written_qb52.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb52.2" variable="d" concept="dog" />
        <mention id="written_qb52.3" variable="d" concept="dog" />
        <mention id="written_qb52.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
