<document>
  <sentences docid="written_qa27">
    <amr id="written_qa27.1" order="1" />
    <amr id="written_qa27.2" order="2" />
    <amr id="written_qa27.3" order="3" />
    <amr id="written_qa27.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa27.1" variable="o" concept="oil" />
        <implicitrole id="written_qa27.2" parentvariable="a" parentconcept="add-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa27.2" variable="o" concept="onion" />
        <mention id="written_qa27.3" variable="t" concept="they" />
        <implicitrole id="written_qa27.4" parentvariable="s" parentconcept="serve-02" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
