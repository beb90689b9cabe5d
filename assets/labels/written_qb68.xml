<document>
  <sentences docid="written_qb68">
    <amr id="written_qb68.1" order="1" />
    <amr id="written_qb68.2" order="2" />
    <amr id="written_qb68.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb68.1" variable="e" concept="erupt-01" />
        <mention id="written_qb68.2" variable="e" concept="erupt-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb68.2" variable="v" concept="village" />
        <mention id="written_qb68.3" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
