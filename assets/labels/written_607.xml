<document>
  <sentences docid="written_607">
    <amr id="written_607.1" order="1" />
    <amr id="written_607.2" order="2" />
    <amr id="written_607.3" order="3" />
    <amr id="written_607.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_607.1" variable="p" concept="person" />
        <mention id="written_607.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_607.1" variable="p2" concept="person" />
        <mention id="written_607.2" variable="p" concept="person" />
        <mention id="written_607.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_607.1" variable="q" concept="question-01" />
        <implicitrole id="written_607.2" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_607.3" variable="l" concept="look-01" />
        <mention id="written_607.4" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
