<document>
  <sentences docid="written_qa31">
    <amr id="written_qa31.1" order="1" />
    <amr id="written_qa31.2" order="2" />
    <amr id="written_qa31.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa31.1" variable="k" concept="key" />
        <mention id="written_qa31.2" variable="t" concept="they" />
        <mention id="written_qa31.3" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
