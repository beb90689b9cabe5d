<document>
  <sentences docid="written_qa20">
    <amr id="written_qa20.1" order="1" />
    <amr id="written_qa20.2" order="2" />
    <amr id="written_qa20.3" order="3" />
    <amr id="written_qa20.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa20.1" variable="p" concept="person" />
        <mention id="written_qa20.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa20.2" variable="p" concept="person" />
        <mention id="written_qa20.3" variable="h" concept="he" />
        <mention id="written_qa20.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
