<document>
  <sentences docid="written_qb04">
    <amr id="written_qb04.1" order="1" />
    <amr id="written_qb04.2" order="2" />
    <amr id="written_qb04.3" order="3" />
    <amr id="written_qb04.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb04.1" variable="c" concept="company" />
        <mention id="written_qb04.3" variable="c" concept="carmaker" />
        <mention id="written_qb04.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb04.1" variable="c2" concept="car" />
        <mention id="written_qb04.2" variable="t" concept="they" />
        <implicitrole id="written_qb04.4" parentvariable="r" parentconcept="repair-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb04.2" variable="h" concept="have-03" />
        <implicitrole id="written_qb04.3" parentvariable="a" parentconcept="apologize-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
