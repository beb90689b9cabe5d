<document>
  <sentences docid="written_qb55">
    <amr id="written_qb55.1" order="1" />
    <amr id="written_qb55.2" order="2" />
    <amr id="written_qb55.3" order="3" />
    <amr id="written_qb55.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb55.1" variable="p" concept="person" />
        <mention id="written_qb55.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_qb55.1" parentvariable="o" parentconcept="order-01" argument="ARG1" />
        <mention id="written_qb55.2" variable="s" concept="soldier" />
        <mention id="written_qb55.3" variable="t" concept="they" />
        <mention id="written_qb55.4" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb55.1" variable="o" concept="order-01" />
        <implicitrole id="written_qb55.2" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
