<document>
  <sentences docid="written_qb32">
    <amr id="written_qb32.1" order="1" />
    <amr id="written_qb32.2" order="2" />
    <amr id="written_qb32.3" order="3" />
    <amr id="written_qb32.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb32.1" variable="h" concept="harbor" />
        <implicitrole id="written_qb32.4" parentvariable="r" parentconcept="return-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb32.3" variable="s2" concept="ship" />
        <mention id="written_qb32.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
