<document>
  <sentences docid="written_qa17">
    <amr id="written_qa17.1" order="1" />
    <amr id="written_qa17.2" order="2" />
    <amr id="written_qa17.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa17.1" variable="b" concept="bee" />
        <mention id="written_qa17.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa17.1" variable="h" concept="honey" />
        <mention id="written_qa17.2" variable="i" concept="it" />
        <mention id="written_qa17.3" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
