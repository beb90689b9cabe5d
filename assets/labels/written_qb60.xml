<document>
  <sentences docid="written_qb60">
    <amr id="written_qb60.1" order="1" />
    <amr id="written_qb60.2" order="2" />
    <amr id="written_qb60.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb60.1" variable="h" concept="hotel" />
        <implicitrole id="written_qb60.2" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <implicitrole id="written_qb60.2" parentvariable="s" parentconcept="sell-01" argument="ARG1" />
        <implicitrole id="written_qb60.3" parentvariable="o" parentconcept="offer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb60.2" variable="p" concept="person" />
        <mention id="written_qb60.3" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
