<document>
  <sentences docid="written_426">
    <amr id="written_426.1" order="1" />
    <amr id="written_426.2" order="2" />
    <amr id="written_426.3" order="3" />
    <amr id="written_426.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_426.1" variable="i" concept="i" />
        <implicitrole id="written_426.2" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_426.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_426.1" variable="p" concept="person" />
        <mention id="written_426.2" variable="y" concept="you" />
        <mention id="written_426.4" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_426.1" variable="b" concept="bill-01" />
        <implicitrole id="written_426.2" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
        <mention id="written_426.3" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
