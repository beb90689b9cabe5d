<document>
  <sentences docid="written_qa58">
    <amr id="written_qa58.1" order="1" />
    <amr id="written_qa58.2" order="2" />
    <amr id="written_qa58.3" order="3" />
    <amr id="written_qa58.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa58.1" variable="p" concept="person" />
        <mention id="written_qa58.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa58.1" variable="r" concept="rob-01" />
        <implicitrole id="written_qa58.4" parentvariable="a" parentconcept="arrest-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa58.2" variable="p" concept="person" />
        <mention id="written_qa58.3" variable="h" concept="he" />
        <mention id="written_qa58.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
