<document>
  <sentences docid="written_330">
    <amr id="written_330.1" order="1" />
    <amr id="written_330.2" order="2" />
    <amr id="written_330.3" order="3" />
    <amr id="written_330.4" order="4" />
    <amr id="written_330.5" order="5" />
    <amr id="written_330.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_330.1" variable="p" concept="person" />
        <mention id="written_330.5" variable="y" concept="you" />
        <mention id="written_330.6" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_330.1" variable="h" concept="hit-01" />
        <mention id="written_330.2" variable="c" concept="crash-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_330.1" variable="t" concept="truck" />
        <implicitrole id="written_330.3" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_330.1" variable="c" concept="car" />
        <implicitrole id="written_330.1" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_330.3" variable="p" concept="person" />
        <mention id="written_330.4" variable="h" concept="he" />
        <mention id="written_330.5" variable="h" concept="he" />
        <mention id="written_330.6" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
