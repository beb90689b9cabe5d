<document>
  <sentences docid="written_qa29">
    <amr id="written_qa29.1" order="1" />
    <amr id="written_qa29.2" order="2" />
    <amr id="written_qa29.3" order="3" />
    <amr id="written_qa29.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa29.1" variable="p" concept="person" />
        <mention id="written_qa29.2" variable="s" concept="she" />
        <mention id="written_qa29.3" variable="s" concept="she" />
        <implicitrole id="written_qa29.3" parentvariable="w" parentconcept="wait-01" argument="ARG2" />
        <implicitrole id="written_qa29.4" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa29.3" variable="p" concept="person" />
        <mention id="written_qa29.4" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
