<document>
  <sentences docid="written_qa04">
    <amr id="written_qa04.1" order="1" />
    <amr id="written_qa04.2" order="2" />
    <amr id="written_qa04.3" order="3" />
    <amr id="written_qa04.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa04.1" variable="t" concept="twin" />
        <mention id="written_qa04.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa04.1" variable="l" concept="lake" />
        <implicitrole id="written_qa04.2" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
