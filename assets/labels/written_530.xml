<document>
  <sentences docid="written_530">
    <amr id="written_530.1" order="1" />
    <amr id="written_530.2" order="2" />
    <amr id="written_530.3" order="3" />
    <amr id="written_530.4" order="4" />
    <amr id="written_530.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_530.1" variable="y" concept="you" />
        <mention id="written_530.2" variable="y" concept="you" />
        <implicitrole id="written_530.3" parentvariable="a" parentconcept="ask-01" argument="ARG0" />
        <mention id="written_530.5" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_530.1" variable="b" concept="bicycle" />
        <mention id="written_530.2" variable="i" concept="it" />
        <implicitrole id="written_530.3" parentvariable="s" parentconcept="sell-01" argument="ARG1" />
        <implicitrole id="written_530.5" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_530.2" variable="b" concept="brake-01" />
        <mention id="written_530.3" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_530.3" variable="p" concept="person" />
        <mention id="written_530.4" variable="h" concept="he" />
        <implicitrole id="written_530.5" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_530.3" variable="t" concept="truth-value" />
        <implicitrole id="written_530.4" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
