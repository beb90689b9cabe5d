<document>
  <sentences docid="written_qa88">
    <amr id="written_qa88.1" order="1" />
    <amr id="written_qa88.2" order="2" />
    <amr id="written_qa88.3" order="3" />
    <amr id="written_qa88.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa88.1" variable="p" concept="person" />
        <mention id="written_qa88.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa88.1" variable="p2" concept="person" />
        <mention id="written_qa88.2" variable="h" concept="he" />
        <mention id="written_qa88.3" variable="h" concept="he" />
        <mention id="written_qa88.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa88.3" variable="r" concept="repeat-01" />
        <mention id="written_qa88.4" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
