<document>
  <sentences docid="written_qa49">
    <amr id="written_qa49.1" order="1" />
    <amr id="written_qa49.2" order="2" />
    <amr id="written_qa49.3" order="3" />
    <amr id="written_qa49.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa49.1" variable="w" concept="we" />
        <mention id="written_qa49.2" variable="w" concept="we" />
        <mention id="written_qa49.3" variable="w" concept="we" />
        <mention id="written_qa49.4" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa49.1" variable="h" concept="hotel" />
        <implicitrole id="written_qa49.2" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
        <mention id="written_qa49.4" variable="t" concept="they" />
        <implicitrole id="written_qa49.4" parentvariable="c" parentconcept="complain-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa49.3" variable="t" concept="tiny" />
        <implicitrole id="written_qa49.4" parentvariable="c" parentconcept="complain-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
