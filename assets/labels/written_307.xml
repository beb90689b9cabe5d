<document>
  <sentences docid="written_307">
    <amr id="written_307.1" order="1" />
    <amr id="written_307.2" order="2" />
    <amr id="written_307.3" order="3" />
    <amr id="written_307.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_307.1" variable="p" concept="person" />
        <mention id="written_307.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_307.1" variable="p2" concept="person" />
        <mention id="written_307.2" variable="p" concept="plumber" />
        <mention id="written_307.3" variable="h" concept="he" />
        <mention id="written_307.4" variable="h" concept="he" />
        <implicitrole id="written_307.4" parentvariable="p2" parentconcept="pay-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
