<document>
  <sentences docid="written_qb33">
    <amr id="written_qb33.1" order="1" />
    <amr id="written_qb33.2" order="2" />
    <amr id="written_qb33.3" order="3" />
    <amr id="written_qb33.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb33.1" variable="p" concept="person" />
        <mention id="written_qb33.2" variable="s" concept="she" />
        <mention id="written_qb33.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb33.1" variable="p2" concept="person" />
        <mention id="written_qb33.2" variable="p" concept="person" />
        <mention id="written_qb33.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb33.1" variable="c" concept="call-02" />
        <implicitrole id="written_qb33.2" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
