<document>
  <sentences docid="written_113">
    <amr id="written_113.1" order="1" />
    <amr id="written_113.2" order="2" />
    <amr id="written_113.3" order="3" />
    <amr id="written_113.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_113.1" variable="p" concept="person" />
        <mention id="written_113.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_113.1" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_113.2" variable="p" concept="person" />
        <mention id="written_113.3" variable="h" concept="he" />
        <mention id="written_113.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_113.1" variable="t" concept="thing" />
        <implicitrole id="written_113.3" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_113.3" variable="a" concept="answer-01" />
        <implicitrole id="written_113.4" parentvariable="t" parentconcept="thank-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
