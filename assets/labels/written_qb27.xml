<document>
  <sentences docid="written_qb27">
    <amr id="written_qb27.1" order="1" />
    <amr id="written_qb27.2" order="2" />
    <amr id="written_qb27.3" order="3" />
    <amr id="written_qb27.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb27.1" variable="p" concept="person" />
        <implicitrole id="written_qb27.1" parentvariable="r" parentconcept="race-02" argument="ARG1" />
        <implicitrole id="written_qb27.2" parentvariable="a" parentconcept="agree-01" argument="ARG2" />
        <implicitrole id="written_qb27.3" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
        <implicitrole id="written_qb27.4" parentvariable="w" parentconcept="win-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb27.1" variable="p2" concept="person" />
        <mention id="written_qb27.2" variable="p" concept="person" />
        <mention id="written_qb27.3" variable="h2" concept="he" />
        <mention id="written_qb27.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb27.1" variable="r" concept="race-02" />
        <implicitrole id="written_qb27.2" parentvariable="a" parentconcept="agree-01" argument="ARG1" />
        <implicitrole id="written_qb27.4" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
