<document>
  <sentences docid="written_qa75">
    <amr id="written_qa75.1" order="1" />
    <amr id="written_qa75.2" order="2" />
    <amr id="written_qa75.3" order="3" />
    <amr id="written_qa75.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa75.1" variable="p" concept="person" />
        <mention id="written_qa75.4" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa75.1" variable="p2" concept="person" />
        <mention id="written_qa75.2" variable="m" concept="man" />
        <mention id="written_qa75.3" variable="h" concept="he" />
        <implicitrole id="written_qa75.4" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa75.3" variable="f" concept="fix-02" />
        <implicitrole id="written_qa75.4" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
