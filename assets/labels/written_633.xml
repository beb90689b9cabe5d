<document>
  <sentences docid="written_633">
    <amr id="written_633.1" order="1" />
    <amr id="written_633.2" order="2" />
    <amr id="written_633.3" order="3" />
    <amr id="written_633.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_633.1" variable="p" concept="person" />
        <mention id="written_633.4" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_633.2" variable="p" concept="person" />
        <mention id="written_633.3" variable="h" concept="he" />
        <implicitrole id="written_633.4" parentvariable="p2" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_633.2" variable="o" concept="one" />
        <implicitrole id="written_633.3" parentvariable="p" parentconcept="price-01" argument="ARG1" />
        <implicitrole id="written_633.4" parentvariable="p2" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_633.3" variable="t" concept="thing" />
        <implicitrole id="written_633.4" parentvariable="p2" parentconcept="pay-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
