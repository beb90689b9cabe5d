<document>
  <sentences docid="written_qb69">
    <amr id="written_qb69.1" order="1" />
    <amr id="written_qb69.2" order="2" />
    <amr id="written_qb69.3" order="3" />
    <amr id="written_qb69.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb69.1" variable="y" concept="you" />
        <implicitrole id="written_qb69.1" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <implicitrole id="written_qb69.1" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_qb69.2" variable="p" concept="person" />
        <mention id="written_qb69.3" variable="y" concept="you" />
        <mention id="written_qb69.4" variable="b" concept="boy" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb69.1" variable="l" concept="lock-01" />
        <mention id="written_qb69.2" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb69.1" variable="c" concept="car" />
        <implicitrole id="written_qb69.3" parentvariable="c" parentconcept="check-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
