<document>
  <sentences docid="written_ni12">
    <amr id="written_ni12.1" order="1" />
    <amr id="written_ni12.2" order="2" />
    <amr id="written_ni12.3" order="3" />
    <amr id="written_ni12.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni12.1" variable="p" concept="person" />
        <mention id="written_ni12.3" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni12.1" variable="p2" concept="person" />
        <mention id="written_ni12.2" variable="h" concept="he" />
        <mention id="written_ni12.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
