<document>
  <sentences docid="written_qa14">
    <amr id="written_qa14.1" order="1" />
    <amr id="written_qa14.2" order="2" />
    <amr id="written_qa14.3" order="3" />
    <amr id="written_qa14.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa14.1" variable="p" concept="person" />
        <mention id="written_qa14.2" variable="s" concept="she" />
        <mention id="written_qa14.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa14.2" variable="p" concept="person" />
        <mention id="written_qa14.3" variable="h2" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
