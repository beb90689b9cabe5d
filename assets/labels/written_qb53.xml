<document>
  <sentences docid="written_qb53">
    <amr id="written_qb53.1" order="1" />
    <amr id="written_qb53.2" order="2" />
    <amr id="written_qb53.3" order="3" />
    <amr id="written_qb53.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb53.1" variable="i" concept="i" />
        <mention id="written_qb53.2" variable="i" concept="i" />
        <mention id="written_qb53.3" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb53.3" variable="p" concept="person" />
        <mention id="written_qb53.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
