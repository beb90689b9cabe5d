<document>
  <sentences docid="written_543">
    <amr id="written_543.1" order="1" />
    <amr id="written_543.2" order="2" />
    <amr id="written_543.3" order="3" />
    <amr id="written_543.4" order="4" />
    <amr id="written_543.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_543.1" variable="p" concept="person" />
        <mention id="written_543.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_543.1" variable="p2" concept="person" />
        <mention id="written_543.2" variable="h2" concept="he" />
        <mention id="written_543.4" variable="b" concept="boy" />
        <mention id="written_543.5" variable="h3" concept="he" />
        <mention id="written_543.5" variable="h5" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_543.1" variable="d" concept="dentist" />
        <mention id="written_543.3" variable="d" concept="dentist" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_543.2" variable="t" concept="tooth" />
        <implicitrole id="written_543.3" parentvariable="e" parentconcept="extract-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_543.3" variable="e" concept="extract-01" />
        <mention id="written_543.5" variable="p2" concept="procedure" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
