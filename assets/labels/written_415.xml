<document>
  <sentences docid="written_415">
    <amr id="written_415.1" order="1" />
    <amr id="written_415.2" order="2" />
    <amr id="written_415.3" order="3" />
    <amr id="written_415.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_415.1" variable="b" concept="blender" />
        <implicitrole id="written_415.2" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_415.2" variable="b" concept="blender" />
        <mention id="written_415.3" variable="i2" concept="it" />
        <mention id="written_415.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_415.2" variable="i" concept="i" />
        <mention id="written_415.3" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_415.3" variable="p" concept="person" />
        <mention id="written_415.3" variable="p2" concept="person" />
        <mention id="written_415.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_415.3" variable="g" concept="give-01" />
        <implicitrole id="written_415.3" parentvariable="r" parentconcept="regret-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
