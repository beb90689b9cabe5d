<document>
  <sentences docid="written_qa64">
    <amr id="written_qa64.1" order="1" />
    <amr id="written_qa64.2" order="2" />
    <amr id="written_qa64.3" order="3" />
    <amr id="written_qa64.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa64.1" variable="p" concept="person" />
        <mention id="written_qa64.3" variable="h" concept="he" />
        <mention id="written_qa64.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa64.1" variable="g" concept="guitar" />
        <mention id="written_qa64.2" variable="i" concept="it" />
        <implicitrole id="written_qa64.3" parentvariable="s" parentconcept="save-01" argument="ARG3" />
        <implicitrole id="written_qa64.4" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa64.1" variable="s2" concept="shop" />
        <implicitrole id="written_qa64.4" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <implicitrole id="written_qa64.4" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qa64.2" variable="m" concept="monetary-quantity" />
        <implicitrole id="written_qa64.4" parentvariable="p" parentconcept="pay-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
