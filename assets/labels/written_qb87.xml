<document>
  <sentences docid="written_qb87">
    <amr id="written_qb87.1" order="1" />
    <amr id="written_qb87.2" order="2" />
    <amr id="written_qb87.3" order="3" />
    <amr id="written_qb87.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb87.1" variable="p" concept="person" />
        <implicitrole id="written_qb87.3" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <mention id="written_qb87.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb87.2" variable="p" concept="person" />
        <mention id="written_qb87.3" variable="s" concept="she" />
        <implicitrole id="written_qb87.4" parentvariable="t" parentconcept="take-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb87.3" variable="t" concept="tissue" />
        <mention id="written_qb87.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
