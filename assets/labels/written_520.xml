<document>
  <sentences docid="written_520">
    <amr id="written_520.1" order="1" />
    <amr id="written_520.2" order="2" />
    <amr id="written_520.3" order="3" />
    <amr id="written_520.4" order="4" />
    <amr id="written_520.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_520.1" variable="y" concept="you" />
        <mention id="written_520.2" variable="y" concept="you" />
        <mention id="written_520.3" variable="y" concept="you" />
        <mention id="written_520.4" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_520.1" variable="p2" concept="puppy" />
        <mention id="written_520.2" variable="h" concept="he" />
        <mention id="written_520.3" variable="h" concept="he" />
        <mention id="written_520.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_520.1" variable="v" concept="vet" />
        <mention id="written_520.2" variable="s" concept="she" />
        <mention id="written_520.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_520.2" variable="o" concept="office" />
        <implicitrole id="written_520.4" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
