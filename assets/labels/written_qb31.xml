<document>
  <sentences docid="written_qb31">
    <amr id="written_qb31.1" order="1" />
    <amr id="written_qb31.2" order="2" />
    <amr id="written_qb31.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb31.1" variable="p2" concept="person" />
        <mention id="written_qb31.2" variable="p" concept="person" />
        <mention id="written_qb31.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_qb31.1" parentvariable="p" parentconcept="praise-01" argument="ARG2" />
        <mention id="written_qb31.2" variable="s" concept="score-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
