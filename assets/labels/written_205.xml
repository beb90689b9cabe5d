<document>
  <sentences docid="written_205">
    <amr id="written_205.1" order="1" />
    <amr id="written_205.2" order="2" />
    <amr id="written_205.3" order="3" />
    <amr id="written_205.4" order="4" />
    <amr id="written_205.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_205.1" variable="p" concept="person" />
        <mention id="written_205.2" variable="h" concept="he" />
        <implicitrole id="written_205.3" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_205.4" variable="h2" concept="he" />
        <mention id="written_205.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_205.1" variable="d" concept="defraud-01" />
        <implicitrole id="written_205.4" parentvariable="s" parentconcept="sentence-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_205.2" variable="m" concept="museum" />
        <mention id="written_205.3" variable="m" concept="museum" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_205.2" variable="t" concept="thing" />
        <implicitrole id="written_205.3" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_205.4" variable="p" concept="person" />
        <mention id="written_205.5" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
