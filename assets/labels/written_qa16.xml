<document>
  <sentences docid="written_qa16">
    <amr id="written_qa16.1" order="1" />
    <amr id="written_qa16.2" order="2" />
    <amr id="written_qa16.3" order="3" />
    <amr id="written_qa16.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa16.1" variable="k" concept="king" />
        <mention id="written_qa16.4" variable="k" concept="king" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa16.2" variable="k" concept="knight" />
        <mention id="written_qa16.3" variable="h" concept="he" />
        <mention id="written_qa16.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
