<document>
  <sentences docid="written_ni67">
    <amr id="written_ni67.1" order="1" />
    <amr id="written_ni67.2" order="2" />
    <amr id="written_ni67.3" order="3" />
    <amr id="written_ni67.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni67.1" variable="w" concept="wizard" />
        <mention id="written_ni67.2" variable="h" concept="he" />
        <mention id="written_ni67.3" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni67.1" variable="b" concept="boy" />
        <mention id="written_ni67.2" variable="y" concept="you" />
        <mention id="written_ni67.3" variable="y" concept="you" />
        <mention id="written_ni67.4" variable="b" concept="boy" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni67.1" variable="m" concept="map" />
        <mention id="written_ni67.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni67.2" variable="t" concept="tower" />
        <mention id="written_ni67.3" variable="t" concept="there" />
        <implicitrole id="written_ni67.4" parentvariable="a3" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
