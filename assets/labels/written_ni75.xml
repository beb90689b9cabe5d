<document>
  <sentences docid="written_ni75">
    <amr id="written_ni75.1" order="1" />
    <amr id="written_ni75.2" order="2" />
    <amr id="written_ni75.3" order="3" />
    <amr id="written_ni75.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni75.1" variable="p2" concept="person" />
        <mention id="written_ni75.3" variable="p2" concept="person" />
        <mention id="written_ni75.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni75.1" variable="p4" concept="person" />
        <mention id="written_ni75.2" variable="h" concept="he" />
        <mention id="written_ni75.4" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni75.1" variable="p3" concept="portrait" />
        <mention id="written_ni75.3" variable="p" concept="picture" />
        <mention id="written_ni75.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni75.1" variable="p" concept="paint-02" />
        <implicitrole id="written_ni75.3" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
