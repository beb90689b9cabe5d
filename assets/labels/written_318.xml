<document>
  <sentences docid="written_318">
    <amr id="written_318.1" order="1" />
    <amr id="written_318.2" order="2" />
    <amr id="written_318.3" order="3" />
    <amr id="written_318.4" order="4" />
    <amr id="written_318.5" order="5" />
    <amr id="written_318.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_318.1" variable="p" concept="person" />
        <mention id="written_318.3" variable="s" concept="she" />
        <implicitrole id="written_318.4" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_318.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_318.1" variable="c2" concept="conference" />
        <mention id="written_318.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_318.4" variable="p" concept="professor" />
        <mention id="written_318.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_318.4" variable="t" concept="thing" />
        <implicitrole id="written_318.5" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
