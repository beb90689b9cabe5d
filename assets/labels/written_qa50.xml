<document>
  <sentences docid="written_qa50">
    <amr id="written_qa50.1" order="1" />
    <amr id="written_qa50.2" order="2" />
    <amr id="written_qa50.3" order="3" />
    <amr id="written_qa50.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa50.1" variable="p" concept="person" />
        <implicitrole id="written_qa50.1" parentvariable="a" parentconcept="assist-01" argument="ARG1" />
        <mention id="written_qa50.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa50.1" variable="p2" concept="person" />
        <mention id="written_qa50.2" variable="s" concept="she" />
        <mention id="written_qa50.3" variable="s2" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
