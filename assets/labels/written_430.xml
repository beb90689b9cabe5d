<document>
  <sentences docid="written_430">
    <amr id="written_430.1" order="1" />
    <amr id="written_430.2" order="2" />
    <amr id="written_430.3" order="3" />
    <amr id="written_430.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_430.1" variable="t" concept="thing" />
        <implicitrole id="written_430.2" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_430.1" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_430.2" variable="p2" concept="person" />
        <mention id="written_430.3" variable="s2" concept="she" />
        <mention id="written_430.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_430.3" variable="n" concept="number" />
        <mention id="written_430.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
