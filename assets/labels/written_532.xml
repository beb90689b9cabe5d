<document>
  <sentences docid="written_532">
    <amr id="written_532.1" order="1" />
    <amr id="written_532.2" order="2" />
    <amr id="written_532.3" order="3" />
    <amr id="written_532.4" order="4" />
    <amr id="written_532.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_532.1" variable="m" concept="mouse" />
        <mention id="written_532.2" variable="t" concept="they" />
        <implicitrole id="written_532.3" parentvariable="w" parentconcept="withdraw-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_532.1" variable="s" concept="small-molecule" />
        <mention id="written_532.3" variable="d" concept="drug" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_532.2" variable="l" concept="lose-02" />
        <mention id="written_532.3" variable="l" concept="lose-02" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_532.4" variable="m" concept="mouse" />
        <mention id="written_532.5" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
