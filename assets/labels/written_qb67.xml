<document>
  <sentences docid="written_qb67">
    <amr id="written_qb67.1" order="1" />
    <amr id="written_qb67.2" order="2" />
    <amr id="written_qb67.3" order="3" />
    <amr id="written_qb67.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb67.1" variable="w" concept="woman" />
        <mention id="written_qb67.2" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb67.2" variable="w" concept="woman" />
        <mention id="written_qb67.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb67.3" variable="b" concept="bag" />
        <mention id="written_qb67.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
