<document>
  <sentences docid="written_qb34">
    <amr id="written_qb34.1" order="1" />
    <amr id="written_qb34.2" order="2" />
    <amr id="written_qb34.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb34.1" variable="g" concept="government-organization" />
        <mention id="written_qb34.2" variable="a" concept="agency" />
        <mention id="written_qb34.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb34.1" variable="d" concept="delay-01" />
        <implicitrole id="written_qb34.2" parentvariable="b" parentconcept="blame-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb34.1" variable="l" concept="launch-01" />
        <implicitrole id="written_qb34.3" parentvariable="t" parentconcept="try-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
