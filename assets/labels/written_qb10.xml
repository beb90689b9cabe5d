<document>
  <sentences docid="written_qb10">
    <amr id="written_qb10.1" order="1" />
    <amr id="written_qb10.2" order="2" />
    <amr id="written_qb10.3" order="3" />
    <amr id="written_qb10.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb10.1" variable="p" concept="person" />
        <mention id="written_qb10.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb10.1" variable="p2" concept="person" />
        <mention id="written_qb10.2" variable="p" concept="person" />
        <mention id="written_qb10.3" variable="h" concept="he" />
        <implicitrole id="written_qb10.4" parentvariable="c" parentconcept="call-02" argument="ARG1" />
        <implicitrole id="written_qb10.4" parentvariable="a3" parentconcept="apologize-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb10.1" variable="i" concept="insult-01" />
        <implicitrole id="written_qb10.3" parentvariable="f" parentconcept="furious-02" argument="ARG0" />
        <implicitrole id="written_qb10.4" parentvariable="a3" parentconcept="apologize-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
