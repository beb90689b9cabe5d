<document>
  <sentences docid="written_qa69">
    <amr id="written_qa69.1" order="1" />
    <amr id="written_qa69.2" order="2" />
    <amr id="written_qa69.3" order="3" />
    <amr id="written_qa69.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa69.1" variable="b" concept="baby" />
        <mention id="written_qa69.2" variable="s" concept="she" />
        <mention id="written_qa69.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa69.1" variable="s" concept="spoon" />
        <mention id="written_qa69.2" variable="i" concept="it" />
        <mention id="written_qa69.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa69.2" variable="p2" concept="person" />
        <mention id="written_qa69.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
