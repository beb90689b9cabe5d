<document>
  <sentences docid="written_507">
    <amr id="written_507.1" order="1" />
    <amr id="written_507.2" order="2" />
    <amr id="written_507.3" order="3" />
    <amr id="written_507.4" order="4" />
    <amr id="written_507.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_507.1" variable="p3" concept="person" />
        <mention id="written_507.2" variable="h" concept="he" />
        <mention id="written_507.3" variable="h" concept="he" />
        <mention id="written_507.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_507.2" variable="c" concept="city" />
        <mention id="written_507.3" variable="t" concept="there" />
        <implicitrole id="written_507.5" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <implicitrole id="written_507.5" parentvariable="r" parentconcept="return-01" argument="ARG4" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
