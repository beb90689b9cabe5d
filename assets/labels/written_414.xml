<document>
  <sentences docid="written_414">
    <amr id="written_414.1" order="1" />
    <amr id="written_414.2" order="2" />
    <amr id="written_414.3" order="3" />
    <amr id="written_414.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_414.1" variable="a" concept="and" />
        <mention id="written_414.2" variable="t" concept="they" />
        <mention id="written_414.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_414.1" variable="p" concept="person" />
        <mention id="written_414.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_414.1" variable="p2" concept="person" />
        <mention id="written_414.4" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_414.1" variable="c" concept="city" />
        <implicitrole id="written_414.2" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
