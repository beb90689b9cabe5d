<document>
  <sentences docid="written_qa41">
    <amr id="written_qa41.1" order="1" />
    <amr id="written_qa41.2" order="2" />
    <amr id="written_qa41.3" order="3" />
    <amr id="written_qa41.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa41.1" variable="p" concept="person" />
        <mention id="written_qa41.2" variable="h2" concept="he" />
        <mention id="written_qa41.3" variable="y" concept="you" />
        <mention id="written_qa41.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa41.2" variable="p" concept="person" />
        <mention id="written_qa41.3" variable="s2" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
