<document>
  <sentences docid="written_ni45">
    <amr id="written_ni45.1" order="1" />
    <amr id="written_ni45.2" order="2" />
    <amr id="written_ni45.3" order="3" />
    <amr id="written_ni45.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni45.1" variable="p" concept="person" />
        <mention id="written_ni45.2" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni45.1" variable="a" concept="actress" />
        <mention id="written_ni45.2" variable="s2" concept="she" />
        <mention id="written_ni45.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni45.1" variable="i" concept="interview-01" />
        <mention id="written_ni45.4" variable="i" concept="interview-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni45.2" variable="a" concept="ask-01" />
        <implicitrole id="written_ni45.3" parentvariable="a2" parentconcept="answer-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
