<document>
  <sentences docid="written_ni16">
    <amr id="written_ni16.1" order="1" />
    <amr id="written_ni16.2" order="2" />
    <amr id="written_ni16.3" order="3" />
    <amr id="written_ni16.4" order="4" />
    <amr id="written_ni16.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni16.1" variable="a" concept="and" />
        <mention id="written_ni16.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni16.1" variable="p" concept="person" />
        <mention id="written_ni16.2" variable="h" concept="he" />
        <mention id="written_ni16.4" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni16.1" variable="p2" concept="person" />
        <mention id="written_ni16.2" variable="s" concept="she" />
        <mention id="written_ni16.4" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni16.1" variable="r" concept="restaurant" />
        <implicitrole id="written_ni16.5" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ni16.3" variable="m" concept="meal" />
        <implicitrole id="written_ni16.4" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
