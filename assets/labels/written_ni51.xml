<document>
  <sentences docid="written_ni51">
    <amr id="written_ni51.1" order="1" />
    <amr id="written_ni51.2" order="2" />
    <amr id="written_ni51.3" order="3" />
    <amr id="written_ni51.4" order="4" />
    <amr id="written_ni51.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni51.1" variable="p" concept="person" />
        <mention id="written_ni51.2" variable="h" concept="he" />
        <mention id="written_ni51.3" variable="h" concept="he" />
        <mention id="written_ni51.4" variable="h" concept="he" />
        <mention id="written_ni51.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni51.1" variable="c" concept="city" />
        <implicitrole id="written_ni51.2" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
        <implicitrole id="written_ni51.5" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni51.2" variable="l" concept="language" />
        <mention id="written_ni51.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni51.3" variable="p" concept="person" />
        <implicitrole id="written_ni51.3" parentvariable="p2" parentconcept="patient-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
