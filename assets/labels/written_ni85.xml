<document>
  <sentences docid="written_ni85">
    <amr id="written_ni85.1" order="1" />
    <amr id="written_ni85.2" order="2" />
    <amr id="written_ni85.3" order="3" />
    <amr id="written_ni85.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni85.1" variable="d" concept="detective" />
        <mention id="written_ni85.2" variable="h" concept="he" />
        <mention id="written_ni85.4" variable="d" concept="detective" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni85.1" variable="b" concept="butler" />
        <implicitrole id="written_ni85.2" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_ni85.3" variable="h" concept="he" />
        <implicitrole id="written_ni85.4" parentvariable="l" parentconcept="lie-08" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni85.3" variable="s" concept="sleep-01" />
        <mention id="written_ni85.4" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
