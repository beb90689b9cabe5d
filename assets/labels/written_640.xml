<document>
  <sentences docid="written_640">
    <amr id="written_640.1" order="1" />
    <amr id="written_640.2" order="2" />
    <amr id="written_640.3" order="3" />
    <amr id="written_640.4" order="4" />
    <amr id="written_640.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_640.1" variable="p" concept="person" />
        <mention id="written_640.3" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_640.1" variable="p2" concept="person" />
        <mention id="written_640.2" variable="p" concept="person" />
        <implicitrole id="written_640.3" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_640.1" variable="j" concept="joke-01" />
        <implicitrole id="written_640.2" parentvariable="u" parentconcept="understand-01" argument="ARG1" />
        <implicitrole id="written_640.3" parentvariable="e" parentconcept="explain-01" argument="ARG1" />
        <mention id="written_640.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_640.4" variable="p" concept="person" />
        <mention id="written_640.5" variable="h2" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
