<document>
  <sentences docid="written_qa84">
    <amr id="written_qa84.1" order="1" />
    <amr id="written_qa84.2" order="2" />
    <amr id="written_qa84.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa84.1" variable="p" concept="person" />
        <mention id="written_qa84.2" variable="s" concept="she" />
        <mention id="written_qa84.3" variable="s" concept="she" />
        <implicitrole id="written_qa84.3" parentvariable="p" parentconcept="pride-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa84.1" variable="r" concept="race-02" />
        <implicitrole id="written_qa84.2" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
