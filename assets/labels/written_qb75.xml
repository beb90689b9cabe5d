<document>
  <sentences docid="written_qb75">
    <amr id="written_qb75.1" order="1" />
    <amr id="written_qb75.2" order="2" />
    <amr id="written_qb75.3" order="3" />
    <amr id="written_qb75.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb75.1" variable="w" concept="we" />
        <implicitrole id="written_qb75.2" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
        <mention id="written_qb75.4" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb75.1" variable="p" concept="pizza" />
        <mention id="written_qb75.2" variable="i" concept="it" />
        <implicitrole id="written_qb75.3" parentvariable="c" parentconcept="cold-01" argument="ARG1" />
        <implicitrole id="written_qb75.4" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
