<document>
  <sentences docid="written_qa70">
    <amr id="written_qa70.1" order="1" />
    <amr id="written_qa70.2" order="2" />
    <amr id="written_qa70.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa70.1" variable="p" concept="person" />
        <mention id="written_qa70.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa70.1" variable="c" concept="close-01" />
        <mention id="written_qa70.2" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
