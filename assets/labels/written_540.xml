<document>
  <sentences docid="written_540">
    <amr id="written_540.1" order="1" />
    <amr id="written_540.2" order="2" />
    <amr id="written_540.3" order="3" />
    <amr id="written_540.4" order="4" />
    <amr id="written_540.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_540.1" variable="y" concept="you" />
        <mention id="written_540.1" variable="y2" concept="you" />
        <implicitrole id="written_540.1" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_540.2" variable="y" concept="you" />
        <implicitrole id="written_540.3" parentvariable="w" parentconcept="write-01" argument="ARG0" />
        <implicitrole id="written_540.3" parentvariable="a3" parentconcept="ask-02" argument="ARG0" />
        <implicitrole id="written_540.4" parentvariable="i" parentconcept="insist-01" argument="ARG0" />
        <mention id="written_540.5" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_540.1" variable="p" concept="person" />
        <mention id="written_540.2" variable="s" concept="she" />
        <mention id="written_540.3" variable="s2" concept="she" />
        <mention id="written_540.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_540.1" variable="l" concept="loan-01" />
        <implicitrole id="written_540.2" parentvariable="r" parentconcept="repay-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
