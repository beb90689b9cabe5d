<document>
  <sentences docid="written_ni78">
    <amr id="written_ni78.1" order="1" />
    <amr id="written_ni78.2" order="2" />
    <amr id="written_ni78.3" order="3" />
    <amr id="written_ni78.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni78.1" variable="p" concept="person" />
        <mention id="written_ni78.2" variable="h" concept="he" />
        <mention id="written_ni78.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni78.1" variable="p2" concept="person" />
        <implicitrole id="written_ni78.2" parentvariable="p2" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_ni78.3" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni78.1" variable="m" concept="monetary-quantity" />
        <implicitrole id="written_ni78.2" parentvariable="p2" parentconcept="pay-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
