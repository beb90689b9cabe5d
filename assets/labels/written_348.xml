<document>
  <sentences docid="written_348">
    <amr id="written_348.1" order="1" />
    <amr id="written_348.2" order="2" />
    <amr id="written_348.3" order="3" />
    <amr id="written_348.4" order="4" />
    <amr id="written_348.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_348.1" variable="p" concept="person" />
        <mention id="written_348.2" variable="t" concept="they" />
        <mention id="written_348.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_348.1" variable="p2" concept="person" />
        <mention id="written_348.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_348.2" variable="c" concept="castle" />
        <implicitrole id="written_348.5" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_348.3" variable="m" concept="map" />
        <mention id="written_348.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
