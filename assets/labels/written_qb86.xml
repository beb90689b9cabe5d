<document>
  <sentences docid="written_qb86">
    <amr id="written_qb86.1" order="1" />
    <amr id="written_qb86.2" order="2" />
    <amr id="written_qb86.3" order="3" />
    <amr id="written_qb86.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb86.1" variable="c" concept="city" />
        <mention id="written_qb86.2" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb86.1" variable="a" concept="attack-01" />
        <mention id="written_qb86.4" variable="a" concept="attack-01" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_qb86.1" parentvariable="a" parentconcept="attack-01" argument="ARG0" />
        <mention id="written_qb86.2" variable="r" concept="religious-group" />
        <mention id="written_qb86.3" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
