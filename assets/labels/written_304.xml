<document>
  <sentences docid="written_304">
    <amr id="written_304.1" order="1" />
    <amr id="written_304.2" order="2" />
    <amr id="written_304.3" order="3" />
    <amr id="written_304.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_304.1" variable="p" concept="person" />
        <mention id="written_304.2" variable="h" concept="he" />
        <mention id="written_304.3" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_304.1" variable="p2" concept="person" />
        <mention id="written_304.2" variable="y" concept="you" />
        <implicitrole id="written_304.2" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_304.3" variable="p" concept="person" />
        <mention id="written_304.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_304.2" variable="v" concept="van" />
        <mention id="written_304.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_304.2" variable="l" concept="lend-01" />
        <implicitrole id="written_304.3" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
