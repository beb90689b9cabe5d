<document>
  <sentences docid="written_647">
    <amr id="written_647.1" order="1" />
    <amr id="written_647.2" order="2" />
    <amr id="written_647.3" order="3" />
    <amr id="written_647.4" order="4" />
    <amr id="written_647.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_647.1" variable="p" concept="person" />
        <mention id="written_647.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_647.1" variable="p2" concept="person" />
        <mention id="written_647.2" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_647.1" variable="t" concept="tea" />
        <implicitrole id="written_647.2" parentvariable="d" parentconcept="decline-02" argument="ARG1" />
        <implicitrole id="written_647.4" parentvariable="a" parentconcept="accept-01" argument="ARG1" />
        <implicitrole id="written_647.5" parentvariable="d" parentconcept="drink-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_647.3" variable="p" concept="person" />
        <mention id="written_647.4" variable="h" concept="he" />
        <mention id="written_647.5" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
