<document>
  <sentences docid="written_qa77">
    <amr id="written_qa77.1" order="1" />
    <amr id="written_qa77.2" order="2" />
    <amr id="written_qa77.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa77.2" variable="y" concept="you" />
        <mention id="written_qa77.3" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa77.2" variable="s" concept="stair" />
        <mention id="written_qa77.3" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
