<document>
  <sentences docid="written_142">
    <amr id="written_142.1" order="1" />
    <amr id="written_142.2" order="2" />
    <amr id="written_142.3" order="3" />
    <amr id="written_142.4" order="4" />
    <amr id="written_142.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_142.1" variable="p" concept="person" />
        <mention id="written_142.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_142.1" variable="d" concept="door" />
        <implicitrole id="written_142.2" parentvariable="o" parentconcept="open-01" argument="ARG1" />
        <implicitrole id="written_142.3" parentvariable="k" parentconcept="knock-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_142.4" variable="m" concept="man" />
        <mention id="written_142.5" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
