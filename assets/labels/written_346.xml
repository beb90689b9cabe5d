<document>
  <sentences docid="written_346">
    <amr id="written_346.1" order="1" />
    <amr id="written_346.2" order="2" />
    <amr id="written_346.3" order="3" />
    <amr id="written_346.4" order="4" />
    <amr id="written_346.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_346.1" variable="p2" concept="person" />
        <mention id="written_346.3" variable="h" concept="he" />
        <mention id="written_346.4" variable="h" concept="he" />
        <implicitrole id="written_346.4" parentvariable="n" parentconcept="neighbor-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_346.1" variable="p3" concept="person" />
        <mention id="written_346.2" variable="t" concept="they" />
        <mention id="written_346.5" variable="g" concept="girl" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_346.4" variable="c" concept="car" />
        <mention id="written_346.5" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
