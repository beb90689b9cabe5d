<document>
  <sentences docid="written_qa03">
    <amr id="written_qa03.1" order="1" />
    <amr id="written_qa03.2" order="2" />
    <amr id="written_qa03.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa03.1" variable="p" concept="person" />
        <implicitrole id="written_qa03.2" parentvariable="b" parentconcept="buy-01" argument="ARG2" />
        <implicitrole id="written_qa03.3" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa03.1" variable="p2" concept="piano" />
        <mention id="written_qa03.2" variable="i" concept="it" />
        <implicitrole id="written_qa03.3" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_qa03.1" parentvariable="s" parentconcept="sell-01" argument="ARG2" />
        <mention id="written_qa03.2" variable="p" concept="person" />
        <mention id="written_qa03.3" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
