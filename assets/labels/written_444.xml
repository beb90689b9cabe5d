<document>
  <sentences docid="written_444">
    <amr id="written_444.1" order="1" />
    <amr id="written_444.2" order="2" />
    <amr id="written_444.3" order="3" />
    <amr id="written_444.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_444.1" variable="p" concept="person" />
        <mention id="written_444.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_444.1" variable="b" concept="bug" />
        <implicitrole id="written_444.2" parentvariable="i" parentconcept="investigate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_444.1" variable="p2" concept="page" />
        <mention id="written_444.4" variable="p2" concept="page" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_444.2" variable="p" concept="person" />
        <mention id="written_444.3" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
