<document>
  <sentences docid="written_246">
    <amr id="written_246.1" order="1" />
    <amr id="written_246.2" order="2" />
    <amr id="written_246.3" order="3" />
    <amr id="written_246.4" order="4" />
    <amr id="written_246.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_246.1" variable="r" concept="report-01" />
        <mention id="written_246.2" variable="d2" concept="document" />
        <implicitrole id="written_246.3" parentvariable="l" parentconcept="leak-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_246.3" variable="p" concept="person" />
        <mention id="written_246.4" variable="h" concept="he" />
        <implicitrole id="written_246.5" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_246.3" variable="p2" concept="person" />
        <mention id="written_246.4" variable="h2" concept="he" />
        <mention id="written_246.5" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
