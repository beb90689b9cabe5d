<document>
  <sentences docid="written_qb23">
    <amr id="written_qb23.1" order="1" />
    <amr id="written_qb23.2" order="2" />
    <amr id="written_qb23.3" order="3" />
    <amr id="written_qb23.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb23.1" variable="p" concept="person" />
        <mention id="written_qb23.2" variable="s" concept="she" />
        <implicitrole id="written_qb23.3" parentvariable="l" parentconcept="lend-01" argument="ARG2" />
        <mention id="written_qb23.4" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb23.2" variable="p" concept="person" />
        <mention id="written_qb23.3" variable="s" concept="she" />
        <implicitrole id="written_qb23.4" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb23.3" variable="m" concept="monetary-quantity" />
        <mention id="written_qb23.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
