<document>
  <sentences docid="written_qb89">
    <amr id="written_qb89.1" order="1" />
    <amr id="written_qb89.2" order="2" />
    <amr id="written_qb89.3" order="3" />
    <amr id="written_qb89.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb89.1" variable="a" concept="and" />
        <mention id="written_qb89.2" variable="t" concept="they" />
        <mention id="written_qb89.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb89.1" variable="c" concept="city" />
        <mention id="written_qb89.2" variable="i" concept="island" />
        <implicitrole id="written_qb89.4" parentvariable="r" parentconcept="return-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb89.1" variable="a2" concept="aunt" />
        <mention id="written_qb89.3" variable="s2" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
