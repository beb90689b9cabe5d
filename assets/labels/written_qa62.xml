<document>
  <sentences docid="written_qa62">
    <amr id="written_qa62.1" order="1" />
    <amr id="written_qa62.2" order="2" />
    <amr id="written_qa62.3" order="3" />
    <amr id="written_qa62.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa62.1" variable="c" concept="cafe" />
        <implicitrole id="written_qa62.3" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa62.2" variable="c" concept="cafe" />
        <mention id="written_qa62.3" variable="o" concept="one" />
        <mention id="written_qa62.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
