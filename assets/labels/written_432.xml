<document>
  <sentences docid="written_432">
    <amr id="written_432.1" order="1" />
    <amr id="written_432.2" order="2" />
    <amr id="written_432.3" order="3" />
    <amr id="written_432.4" order="4" />
    <amr id="written_432.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_432.1" variable="p" concept="person" />
        <mention id="written_432.2" variable="h" concept="he" />
        <mention id="written_432.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_432.1" variable="c" concept="car" />
        <mention id="written_432.4" variable="c" concept="car" />
        <mention id="written_432.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_432.1" variable="i" concept="i" />
        <mention id="written_432.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_432.1" variable="h" concept="hit-01" />
        <implicitrole id="written_432.3" parentvariable="a" parentconcept="arrest-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_432.3" variable="p" concept="police" />
        <mention id="written_432.4" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_432.4" variable="g" concept="garage" />
        <mention id="written_432.5" variable="t" concept="there" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
