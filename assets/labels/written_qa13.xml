<document>
  <sentences docid="written_qa13">
    <amr id="written_qa13.1" order="1" />
    <amr id="written_qa13.2" order="2" />
    <amr id="written_qa13.3" order="3" />
    <amr id="written_qa13.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa13.1" variable="p" concept="person" />
        <implicitrole id="written_qa13.3" parentvariable="a" parentconcept="apologize-01" argument="ARG2" />
        <mention id="written_qa13.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa13.1" variable="p2" concept="person" />
        <mention id="written_qa13.2" variable="p" concept="person" />
        <mention id="written_qa13.3" variable="h" concept="he" />
        <mention id="written_qa13.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa13.1" variable="l2" concept="ladder" />
        <mention id="written_qa13.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qa13.2" variable="b" concept="broke-23" />
        <implicitrole id="written_qa13.3" parentvariable="a" parentconcept="apologize-01" argument="ARG1" />
        <implicitrole id="written_qa13.4" parentvariable="f" parentconcept="forgive-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
