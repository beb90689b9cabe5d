<document>
  <sentences docid="written_qb70">
    <amr id="written_qb70.1" order="1" />
    <amr id="written_qb70.2" order="2" />
    <amr id="written_qb70.3" order="3" />
    <amr id="written_qb70.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb70.1" variable="p2" concept="person" />
        <mention id="written_qb70.2" variable="h" concept="he" />
        <mention id="written_qb70.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb70.2" variable="t" concept="team" />
        <mention id="written_qb70.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb70.2" variable="f" concept="final" />
        <implicitrole id="written_qb70.3" parentvariable="l" parentconcept="lose-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qb70.3" variable="l" concept="lose-03" />
        <implicitrole id="written_qb70.4" parentvariable="b" parentconcept="blame-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
