<document>
  <sentences docid="written_qa45">
    <amr id="written_qa45.1" order="1" />
    <amr id="written_qa45.2" order="2" />
    <amr id="written_qa45.3" order="3" />
    <amr id="written_qa45.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa45.1" variable="p" concept="person" />
        <implicitrole id="written_qa45.3" parentvariable="h2" parentconcept="help-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa45.1" variable="f" concept="fix-02" />
        <implicitrole id="written_qa45.2" parentvariable="w" parentconcept="watch-01" argument="ARG1" />
        <implicitrole id="written_qa45.3" parentvariable="h2" parentconcept="help-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa45.2" variable="p" concept="person" />
        <mention id="written_qa45.3" variable="h" concept="he" />
        <mention id="written_qa45.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
