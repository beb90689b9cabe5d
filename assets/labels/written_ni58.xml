<document>
  <sentences docid="written_ni58">
    <amr id="written_ni58.1" order="1" />
    <amr id="written_ni58.2" order="2" />
    <amr id="written_ni58.3" order="3" />
    <amr id="written_ni58.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni58.1" variable="p2" concept="person" />
        <mention id="written_ni58.2" variable="h" concept="he" />
        <mention id="written_ni58.3" variable="h2" concept="he" />
        <mention id="written_ni58.4" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni58.1" variable="s" concept="sentence-01" />
        <mention id="written_ni58.3" variable="s2" concept="sentence-01" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_ni58.1" parentvariable="s" parentconcept="sentence-01" argument="ARG3" />
        <mention id="written_ni58.2" variable="r" concept="rob-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni58.3" variable="p" concept="person" />
        <mention id="written_ni58.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
