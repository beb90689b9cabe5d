<document>
  <sentences docid="written_611">
    <amr id="written_611.1" order="1" />
    <amr id="written_611.2" order="2" />
    <amr id="written_611.3" order="3" />
    <amr id="written_611.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_611.1" variable="p" concept="person" />
        <mention id="written_611.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_611.1" variable="p2" concept="person" />
        <mention id="written_611.2" variable="p" concept="person" />
        <mention id="written_611.3" variable="h" concept="he" />
        <implicitrole id="written_611.4" parentvariable="a" parentconcept="apologize-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_611.1" variable="h" concept="hit-01" />
        <implicitrole id="written_611.4" parentvariable="a" parentconcept="apologize-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
