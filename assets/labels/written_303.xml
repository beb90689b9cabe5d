<document>
  <sentences docid="written_303">
    <amr id="written_303.1" order="1" />
    <amr id="written_303.2" order="2" />
    <amr id="written_303.3" order="3" />
    <amr id="written_303.4" order="4" />
    <amr id="written_303.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_303.1" variable="c" concept="company" />
        <mention id="written_303.3" variable="f" concept="firm" />
        <mention id="written_303.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_303.1" variable="p" concept="person" />
        <mention id="written_303.2" variable="s" concept="she" />
        <mention id="written_303.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_303.1" variable="c2" concept="contract-02" />
        <mention id="written_303.2" variable="i" concept="it" />
        <implicitrole id="written_303.4" parentvariable="s" parentconcept="sign-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_303.1" variable="o" concept="offer-01" />
        <implicitrole id="written_303.3" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_303.4" variable="s" concept="sign-01" />
        <implicitrole id="written_303.5" parentvariable="d" parentconcept="delight-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
