<document>
  <sentences docid="written_qa11">
    <amr id="written_qa11.1" order="1" />
    <amr id="written_qa11.2" order="2" />
    <amr id="written_qa11.3" order="3" />
    <amr id="written_qa11.4" order="4" />
    <amr id="written_qa11.5" order="5" />
    <amr id="written_qa11.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa11.1" variable="p" concept="person" />
        <mention id="written_qa11.2" variable="y" concept="you" />
        <implicitrole id="written_qa11.4" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_qa11.5" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa11.2" variable="i" concept="i" />
        <implicitrole id="written_qa11.2" parentvariable="b" parentconcept="bill-01" argument="ARG2" />
        <mention id="written_qa11.4" variable="i" concept="i" />
        <mention id="written_qa11.6" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa11.2" variable="b" concept="bill-01" />
        <mention id="written_qa11.3" variable="i" concept="it" />
        <mention id="written_qa11.5" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
