<document>
  <sentences docid="written_qb17">
    <amr id="written_qb17.1" order="1" />
    <amr id="written_qb17.2" order="2" />
    <amr id="written_qb17.3" order="3" />
    <amr id="written_qb17.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb17.1" variable="c" concept="cat" />
        <mention id="written_qb17.2" variable="t" concept="they" />
        <implicitrole id="written_qb17.3" parentvariable="d" parentconcept="differ-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb17.3" variable="c" concept="cat" />
        <mention id="written_qb17.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
