<document>
  <sentences docid="written_qb16">
    <amr id="written_qb16.1" order="1" />
    <amr id="written_qb16.2" order="2" />
    <amr id="written_qb16.3" order="3" />
    <amr id="written_qb16.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb16.1" variable="o" concept="organization" />
        <mention id="written_qb16.3" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb16.1" variable="c2" concept="cease-01" />
        <implicitrole id="written_qb16.2" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb16.3" variable="p" concept="person" />
        <mention id="written_qb16.4" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
