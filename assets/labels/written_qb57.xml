<document>
  <sentences docid="written_qb57">
    <amr id="written_qb57.1" order="1" />
    <amr id="written_qb57.2" order="2" />
    <amr id="written_qb57.3" order="3" />
    <amr id="written_qb57.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb57.1" variable="a" concept="and" />
        <implicitrole id="written_qb57.1" parentvariable="d" parentconcept="deal-01" argument="ARG0" />
        <mention id="written_qb57.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb57.1" variable="d" concept="deal-01" />
        <implicitrole id="written_qb57.2" parentvariable="n" parentconcept="negotiate-01" argument="ARG2" />
        <mention id="written_qb57.3" variable="a" concept="agree-01" />
        <mention id="written_qb57.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
