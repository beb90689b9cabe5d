<document>
  <sentences docid="written_qb71">
    <amr id="written_qb71.1" order="1" />
    <amr id="written_qb71.2" order="2" />
    <amr id="written_qb71.3" order="3" />
    <amr id="written_qb71.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb71.1" variable="b" concept="boot" />
        <mention id="written_qb71.2" variable="t" concept="they" />
        <implicitrole id="written_qb71.3" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
        <implicitrole id="written_qb71.4" parentvariable="r" parentconcept="refund-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb71.3" variable="i" concept="i" />
        <mention id="written_qb71.4" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
