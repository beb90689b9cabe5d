<document>
  <sentences docid="written_732">
    <amr id="written_732.1" order="1" />
    <amr id="written_732.2" order="2" />
    <amr id="written_732.3" order="3" />
    <amr id="written_732.4" order="4" />
    <amr id="written_732.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_732.1" variable="p" concept="person" />
        <mention id="written_732.4" variable="h" concept="he" />
        <implicitrole id="written_732.4" parentvariable="w" parentconcept="whisper-01" argument="ARG2" />
        <mention id="written_732.5" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_732.1" variable="r" concept="riddle-01" />
        <implicitrole id="written_732.2" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_732.3" variable="k" concept="kitten" />
        <mention id="written_732.4" variable="s" concept="she" />
        <mention id="written_732.5" variable="s2" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
