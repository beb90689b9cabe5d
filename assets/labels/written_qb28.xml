<document>
  <sentences docid="written_qb28">
    <amr id="written_qb28.1" order="1" />
    <amr id="written_qb28.2" order="2" />
    <amr id="written_qb28.3" order="3" />
    <amr id="written_qb28.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb28.2" variable="w2" concept="we" />
        <mention id="written_qb28.3" variable="w" concept="we" />
        <implicitrole id="written_qb28.4" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb28.2" variable="b" concept="book" />
        <implicitrole id="written_qb28.4" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb28.3" variable="c2" concept="company" />
        <mention id="written_qb28.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
