<document>
  <sentences docid="written_514">
    <amr id="written_514.1" order="1" />
    <amr id="written_514.2" order="2" />
    <amr id="written_514.3" order="3" />
    <amr id="written_514.4" order="4" />
    <amr id="written_514.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_514.1" variable="p" concept="person" />
        <mention id="written_514.4" variable="p3" concept="person" />
        <mention id="written_514.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_514.2" variable="v" concept="van" />
        <mention id="written_514.3" variable="i" concept="it" />
        <implicitrole id="written_514.4" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_514.3" variable="p" concept="person" />
        <mention id="written_514.4" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_514.4" variable="t" concept="truth-value" />
        <implicitrole id="written_514.5" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
