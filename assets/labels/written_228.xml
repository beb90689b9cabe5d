<document>
  <sentences docid="written_228">
    <amr id="written_228.1" order="1" />
    <amr id="written_228.2" order="2" />
    <amr id="written_228.3" order="3" />
    <amr id="written_228.4" order="4" />
    <amr id="written_228.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_228.1" variable="p" concept="person" />
        <mention id="written_228.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_228.1" variable="p3" concept="person" />
        <mention id="written_228.2" variable="p" concept="person" />
        <implicitrole id="written_228.3" parentvariable="r" parentconcept="repeat-01" argument="ARG2" />
        <mention id="written_228.4" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_228.1" variable="g" concept="gun" />
        <mention id="written_228.5" variable="w" concept="weapon" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_228.1" variable="l" concept="location" />
        <implicitrole id="written_228.2" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
        <mention id="written_228.3" variable="t" concept="thing" />
        <implicitrole id="written_228.4" parentvariable="o" parentconcept="object-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
