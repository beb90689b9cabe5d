<document>
  <sentences docid="written_503">
    <amr id="written_503.1" order="1" />
    <amr id="written_503.2" order="2" />
    <amr id="written_503.3" order="3" />
    <amr id="written_503.4" order="4" />
    <amr id="written_503.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_503.1" variable="w" concept="we" />
        <mention id="written_503.3" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_503.1" variable="c" concept="coating" />
        <mention id="written_503.2" variable="i" concept="it" />
        <mention id="written_503.5" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_503.1" variable="p" concept="plate" />
        <implicitrole id="written_503.2" parentvariable="c" parentconcept="corrode-01" argument="ARG1" />
        <mention id="written_503.4" variable="p2" concept="plate" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_503.2" variable="r" concept="reduce-01" />
        <mention id="written_503.3" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
