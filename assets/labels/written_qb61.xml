<document>
  <sentences docid="written_qb61">
    <amr id="written_qb61.1" order="1" />
    <amr id="written_qb61.2" order="2" />
    <amr id="written_qb61.3" order="3" />
    <amr id="written_qb61.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb61.1" variable="p" concept="person" />
        <mention id="written_qb61.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb61.1" variable="m" concept="market" />
        <implicitrole id="written_qb61.4" parentvariable="r" parentconcept="return-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb61.2" variable="p" concept="person" />
        <mention id="written_qb61.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qb61.2" variable="h" concept="home" />
        <implicitrole id="written_qb61.4" parentvariable="r" parentconcept="return-01" argument="ARG4" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
