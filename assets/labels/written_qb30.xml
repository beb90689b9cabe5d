<document>
  <sentences docid="written_qb30">
    <amr id="written_qb30.1" order="1" />
    <amr id="written_qb30.2" order="2" />
    <amr id="written_qb30.3" order="3" />
    <amr id="written_qb30.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb30.1" variable="s" concept="soup" />
        <mention id="written_qb30.2" variable="i" concept="it" />
        <implicitrole id="written_qb30.3" parentvariable="a" parentconcept="add-02" argument="ARG2" />
        <mention id="written_qb30.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb30.3" variable="i" concept="i" />
        <mention id="written_qb30.4" variable="y" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
