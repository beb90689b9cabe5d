<document>
  <sentences docid="written_qa67">
    <amr id="written_qa67.1" order="1" />
    <amr id="written_qa67.2" order="2" />
    <amr id="written_qa67.3" order="3" />
    <amr id="written_qa67.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa67.1" variable="t" concept="thief" />
        <implicitrole id="written_qa67.2" parentvariable="s" parentconcept="steal-01" argument="ARG0" />
        <mention id="written_qa67.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa67.1" variable="s" concept="school" />
        <implicitrole id="written_qa67.2" parentvariable="s" parentconcept="steal-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa67.2" variable="l" concept="laptop" />
        <mention id="written_qa67.3" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
