<document>
  <sentences docid="written_321">
    <amr id="written_321.1" order="1" />
    <amr id="written_321.2" order="2" />
    <amr id="written_321.3" order="3" />
    <amr id="written_321.4" order="4" />
    <amr id="written_321.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_321.1" variable="w" concept="we" />
        <mention id="written_321.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_321.1" variable="g" concept="go-02" />
        <implicitrole id="written_321.2" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
        <implicitrole id="written_321.3" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_321.2" variable="p" concept="person" />
        <mention id="written_321.3" variable="y" concept="you" />
        <mention id="written_321.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_321.2" variable="p2" concept="person" />
        <mention id="written_321.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_321.3" variable="z" concept="zoo" />
        <implicitrole id="written_321.5" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
