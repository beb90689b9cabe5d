<document>
  <sentences docid="written_qb20">
    <amr id="written_qb20.1" order="1" />
    <amr id="written_qb20.2" order="2" />
    <amr id="written_qb20.3" order="3" />
    <amr id="written_qb20.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb20.1" variable="f" concept="factory" />
        <mention id="written_qb20.3" variable="t" concept="there" />
        <implicitrole id="written_qb20.4" parentvariable="l" parentconcept="lay-off-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb20.1" variable="c" concept="close-01" />
        <mention id="written_qb20.2" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb20.3" variable="p" concept="person" />
        <mention id="written_qb20.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
