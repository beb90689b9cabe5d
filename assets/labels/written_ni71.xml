<document>
  <sentences docid="written_ni71">
    <amr id="written_ni71.1" order="1" />
    <amr id="written_ni71.2" order="2" />
    <amr id="written_ni71.3" order="3" />
    <amr id="written_ni71.4" order="4" />
    <amr id="written_ni71.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni71.1" variable="p" concept="person" />
        <mention id="written_ni71.2" variable="h2" concept="he" />
        <mention id="written_ni71.5" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni71.1" variable="p2" concept="person" />
        <implicitrole id="written_ni71.2" parentvariable="a2" parentconcept="apologize-01" argument="ARG2" />
        <mention id="written_ni71.3" variable="n" concept="neighbor" />
        <mention id="written_ni71.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni71.1" variable="b" concept="break-01" />
        <implicitrole id="written_ni71.2" parentvariable="a2" parentconcept="apologize-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni71.1" variable="w" concept="window" />
        <implicitrole id="written_ni71.5" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
