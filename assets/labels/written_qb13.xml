<document>
  <sentences docid="written_qb13">
    <amr id="written_qb13.1" order="1" speaker="Noor" />
    <amr id="written_qb13.2" order="2" speaker="Alex" />
    <amr id="written_qb13.3" order="3" speaker="Alex" />
    <amr id="written_qb13.4" order="4" speaker="Noor" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb13.1" variable="i" concept="i" />
        <mention id="written_qb13.2" variable="y" concept="you" />
        <mention id="written_qb13.3" variable="y" concept="you" />
        <mention id="written_qb13.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb13.1" variable="j" concept="job" />
        <implicitrole id="written_qb13.3" parentvariable="s" parentconcept="start-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb13.1" variable="g" concept="get-01" />
        <mention id="written_qb13.2" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
