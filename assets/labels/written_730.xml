<document>
  <sentences docid="written_730">
    <amr id="written_730.1" order="1" />
    <amr id="written_730.2" order="2" />
    <amr id="written_730.3" order="3" />
    <amr id="written_730.4" order="4" />
    <amr id="written_730.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_730.1" variable="a" concept="ant" />
        <implicitrole id="written_730.3" parentvariable="h" parentconcept="help-01" argument="ARG2" />
        <mention id="written_730.5" variable="a" concept="ant" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_730.1" variable="s" concept="seed" />
        <mention id="written_730.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_730.1" variable="d" concept="drag-01" />
        <implicitrole id="written_730.3" parentvariable="h" parentconcept="help-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_730.3" variable="b" concept="beetle" />
        <mention id="written_730.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_730.3" variable="h" concept="help-01" />
        <implicitrole id="written_730.5" parentvariable="t" parentconcept="thank-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
