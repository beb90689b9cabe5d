<document>
  <sentences docid="written_ni59">
    <amr id="written_ni59.1" order="1" />
    <amr id="written_ni59.2" order="2" />
    <amr id="written_ni59.3" order="3" />
    <amr id="written_ni59.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni59.1" variable="p" concept="person" />
        <mention id="written_ni59.2" variable="h" concept="he" />
        <mention id="written_ni59.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni59.1" variable="t" concept="tooth" />
        <mention id="written_ni59.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni59.1" variable="d" concept="dentist" />
        <implicitrole id="written_ni59.2" parentvariable="w" parentconcept="wait-01" argument="ARG2" />
        <mention id="written_ni59.3" variable="d" concept="dentist" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
