<document>
  <sentences docid="written_627">
    <amr id="written_627.1" order="1" />
    <amr id="written_627.2" order="2" />
    <amr id="written_627.3" order="3" />
    <amr id="written_627.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_627.1" variable="p2" concept="person" />
        <mention id="written_627.2" variable="y" concept="you" />
        <mention id="written_627.3" variable="h" concept="he" />
        <mention id="written_627.4" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_627.2" variable="m" concept="map" />
        <mention id="written_627.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_627.2" variable="f" concept="forget-01" />
        <implicitrole id="written_627.3" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
