<document>
  <sentences docid="written_qb50">
    <amr id="written_qb50.1" order="1" />
    <amr id="written_qb50.2" order="2" />
    <amr id="written_qb50.3" order="3" />
    <amr id="written_qb50.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb50.1" variable="f" concept="fire" />
        <mention id="written_qb50.2" variable="b" concept="blaze" />
        <implicitrole id="written_qb50.3" parentvariable="s" parentconcept="save-02" argument="ARG2" />
        <implicitrole id="written_qb50.4" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb50.1" variable="w" concept="warehouse" />
        <mention id="written_qb50.3" variable="b" concept="building" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb50.2" variable="c" concept="crew" />
        <mention id="written_qb50.3" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
