<document>
  <sentences docid="written_648">
    <amr id="written_648.1" order="1" />
    <amr id="written_648.2" order="2" />
    <amr id="written_648.3" order="3" />
    <amr id="written_648.4" order="4" />
    <amr id="written_648.5" order="5" />
    <amr id="written_648.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_648.1" variable="p" concept="person" />
        <mention id="written_648.2" variable="h" concept="he" />
        <mention id="written_648.4" variable="p" concept="person" />
        <mention id="written_648.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_648.1" variable="p2" concept="person" />
        <mention id="written_648.2" variable="p" concept="person" />
        <mention id="written_648.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_648.1" variable="d" concept="drive-01" />
        <implicitrole id="written_648.2" parentvariable="t" parentconcept="thank-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_648.5" variable="d" concept="dog" />
        <mention id="written_648.6" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
