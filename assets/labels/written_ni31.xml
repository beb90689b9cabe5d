<document>
  <sentences docid="written_ni31">
    <amr id="written_ni31.1" order="1" />
    <amr id="written_ni31.2" order="2" />
    <amr id="written_ni31.3" order="3" />
    <amr id="written_ni31.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni31.1" variable="p" concept="person" />
        <implicitrole id="written_ni31.2" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_ni31.4" variable="p" concept="person" />
        <implicitrole id="written_ni31.4" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni31.1" variable="p2" concept="person" />
        <mention id="written_ni31.2" variable="h" concept="he" />
        <mention id="written_ni31.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni31.1" variable="c" concept="car" />
        <implicitrole id="written_ni31.2" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni31.2" variable="m" concept="monetary-quantity" />
        <mention id="written_ni31.4" variable="m" concept="money" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
