<document>
  <sentences docid="written_qa25">
    <amr id="written_qa25.1" order="1" />
    <amr id="written_qa25.2" order="2" />
    <amr id="written_qa25.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa25.1" variable="p" concept="person" />
        <mention id="written_qa25.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa25.2" variable="f" concept="fire" />
        <mention id="written_qa25.3" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
