<document>
  <sentences docid="written_604">
    <amr id="written_604.1" order="1" />
    <amr id="written_604.2" order="2" />
    <amr id="written_604.3" order="3" />
    <amr id="written_604.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_604.1" variable="c" concept="car" />
        <implicitrole id="written_604.3" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_604.2" variable="p" concept="person" />
        <mention id="written_604.3" variable="s" concept="she" />
        <mention id="written_604.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_604.2" variable="c" concept="car" />
        <implicitrole id="written_604.4" parentvariable="s2" parentconcept="sell-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
