<document>
  <sentences docid="written_qb51">
    <amr id="written_qb51.1" order="1" />
    <amr id="written_qb51.2" order="2" />
    <amr id="written_qb51.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb51.1" variable="p" concept="person" />
        <implicitrole id="written_qb51.2" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_qb51.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb51.1" variable="p3" concept="person" />
        <mention id="written_qb51.2" variable="p" concept="person" />
        <implicitrole id="written_qb51.3" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb51.1" variable="m" concept="mass-quantity" />
        <implicitrole id="written_qb51.3" parentvariable="p" parentconcept="pay-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
