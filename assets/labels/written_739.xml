<document>
  <sentences docid="written_739">
    <amr id="written_739.1" order="1" />
    <amr id="written_739.2" order="2" />
    <amr id="written_739.3" order="3" />
    <amr id="written_739.4" order="4" />
    <amr id="written_739.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_739.1" variable="p" concept="person" />
        <mention id="written_739.2" variable="s2" concept="she" />
        <implicitrole id="written_739.2" parentvariable="s" parentconcept="steal-01" argument="ARG2" />
        <mention id="written_739.4" variable="p" concept="person" />
        <implicitrole id="written_739.5" parentvariable="a" parentconcept="apologize-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_739.1" variable="s" concept="song" />
        <mention id="written_739.2" variable="i" concept="it" />
        <mention id="written_739.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_739.1" variable="c" concept="contest" />
        <implicitrole id="written_739.3" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_739.2" variable="p" concept="person" />
        <mention id="written_739.3" variable="h" concept="he" />
        <implicitrole id="written_739.4" parentvariable="s" parentconcept="sue-02" argument="ARG1" />
        <mention id="written_739.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_739.2" variable="s" concept="steal-01" />
        <implicitrole id="written_739.4" parentvariable="s" parentconcept="sue-02" argument="ARG2" />
        <implicitrole id="written_739.5" parentvariable="a" parentconcept="apologize-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
