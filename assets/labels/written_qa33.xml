<document>
  <sentences docid="written_qa33">
    <amr id="written_qa33.1" order="1" />
    <amr id="written_qa33.2" order="2" />
    <amr id="written_qa33.3" order="3" />
    <amr id="written_qa33.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa33.1" variable="p" concept="person" />
        <mention id="written_qa33.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa33.1" variable="p2" concept="person" />
        <mention id="written_qa33.2" variable="s" concept="she" />
        <implicitrole id="written_qa33.3" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_qa33.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa33.1" variable="m" concept="marry-01" />
        <implicitrole id="written_qa33.2" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
        <implicitrole id="written_qa33.3" parentvariable="a" parentconcept="ask-02" argument="ARG1" />
        <implicitrole id="written_qa33.4" parentvariable="a" parentconcept="accept-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
