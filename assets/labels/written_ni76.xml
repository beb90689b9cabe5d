<document>
  <sentences docid="written_ni76">
    <amr id="written_ni76.1" order="1" />
    <amr id="written_ni76.2" order="2" />
    <amr id="written_ni76.3" order="3" />
    <amr id="written_ni76.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni76.1" variable="m" concept="museum" />
        <mention id="written_ni76.2" variable="i" concept="it" />
        <mention id="written_ni76.4" variable="m" concept="museum" />
        <implicitrole id="written_ni76.4" parentvariable="r" parentconcept="return-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni76.1" variable="v" concept="vase" />
        <implicitrole id="written_ni76.2" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
        <mention id="written_ni76.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni76.1" variable="p" concept="person" />
        <implicitrole id="written_ni76.2" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_ni76.4" variable="m2" concept="man" />
        <implicitrole id="written_ni76.4" parentvariable="s" parentconcept="sue-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni76.2" variable="m" concept="monetary-quantity" />
        <mention id="written_ni76.4" variable="m3" concept="money" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
