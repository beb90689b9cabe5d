<document>
  <sentences docid="written_qb06">
    <amr id="written_qb06.1" order="1" />
    <amr id="written_qb06.2" order="2" />
    <amr id="written_qb06.3" order="3" />
    <amr id="written_qb06.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb06.1" variable="p" concept="person" />
        <mention id="written_qb06.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb06.1" variable="a" concept="airport" />
        <implicitrole id="written_qb06.3" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb06.3" variable="a" concept="arrive-01" />
        <mention id="written_qb06.4" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
