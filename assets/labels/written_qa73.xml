<document>
  <sentences docid="written_qa73">
    <amr id="written_qa73.1" order="1" />
    <amr id="written_qa73.2" order="2" />
    <amr id="written_qa73.3" order="3" />
    <amr id="written_qa73.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa73.1" variable="p" concept="person" />
        <mention id="written_qa73.3" variable="y" concept="you" />
        <mention id="written_qa73.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa73.1" variable="y" concept="you" />
        <mention id="written_qa73.2" variable="p" concept="person" />
        <mention id="written_qa73.3" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
