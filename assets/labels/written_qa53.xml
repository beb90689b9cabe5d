<document>
  <sentences docid="written_qa53">
    <amr id="written_qa53.1" order="1" />
    <amr id="written_qa53.2" order="2" />
    <amr id="written_qa53.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa53.1" variable="p" concept="person" />
        <implicitrole id="written_qa53.2" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
        <implicitrole id="written_qa53.3" parentvariable="a2" parentconcept="apologize-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa53.2" variable="w" concept="waiter" />
        <mention id="written_qa53.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa53.2" variable="s" concept="salad" />
        <mention id="written_qa53.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qa53.2" variable="b" concept="bring-01" />
        <implicitrole id="written_qa53.3" parentvariable="a2" parentconcept="apologize-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
