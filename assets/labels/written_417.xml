<document>
  <sentences docid="written_417">
    <amr id="written_417.1" order="1" />
    <amr id="written_417.2" order="2" />
    <amr id="written_417.3" order="3" />
    <amr id="written_417.4" order="4" />
    <amr id="written_417.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_417.1" variable="g" concept="government-organization" />
        <implicitrole id="written_417.2" parentvariable="a" parentconcept="apply-01" argument="ARG2" />
        <implicitrole id="written_417.2" parentvariable="r" parentconcept="refund-01" argument="ARG0" />
        <mention id="written_417.3" variable="o" concept="organization" />
        <mention id="written_417.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_417.1" variable="i" concept="i" />
        <mention id="written_417.2" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_417.1" variable="t" concept="train" />
        <implicitrole id="written_417.2" parentvariable="r" parentconcept="refund-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_417.2" variable="r" concept="refund-01" />
        <implicitrole id="written_417.3" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
