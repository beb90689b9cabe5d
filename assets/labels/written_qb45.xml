<document>
  <sentences docid="written_qb45">
    <amr id="written_qb45.1" order="1" />
    <amr id="written_qb45.2" order="2" />
    <amr id="written_qb45.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb45.1" variable="p" concept="person" />
        <mention id="written_qb45.2" variable="s" concept="she" />
        <mention id="written_qb45.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb45.1" variable="c" concept="city" />
        <mention id="written_qb45.2" variable="t" concept="there" />
        <implicitrole id="written_qb45.3" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb45.2" variable="p" concept="person" />
        <mention id="written_qb45.3" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
