<document>
  <sentences docid="written_qb44">
    <amr id="written_qb44.1" order="1" />
    <amr id="written_qb44.2" order="2" />
    <amr id="written_qb44.3" order="3" />
    <amr id="written_qb44.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb44.1" variable="p" concept="person" />
        <mention id="written_qb44.2" variable="h" concept="he" />
        <mention id="written_qb44.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb44.1" variable="w" concept="well" />
        <mention id="written_qb44.3" variable="w" concept="well" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb44.1" variable="d" concept="dig-01" />
        <implicitrole id="written_qb44.2" parentvariable="t" parentconcept="take-10" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
