<document>
  <sentences docid="written_qa01">
    <amr id="written_qa01.1" order="1" />
    <amr id="written_qa01.2" order="2" />
    <amr id="written_qa01.3" order="3" />
    <amr id="written_qa01.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa01.1" variable="s" concept="shop" />
        <implicitrole id="written_qa01.2" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <implicitrole id="written_qa01.4" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa01.1" variable="p" concept="person" />
        <implicitrole id="written_qa01.4" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa01.2" variable="p" concept="person" />
        <mention id="written_qa01.3" variable="h" concept="he" />
        <mention id="written_qa01.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qa01.3" variable="s" concept="stamp" />
        <implicitrole id="written_qa01.4" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
