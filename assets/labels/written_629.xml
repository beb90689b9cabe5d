<document>
  <sentences docid="written_629">
    <amr id="written_629.1" order="1" />
    <amr id="written_629.2" order="2" />
    <amr id="written_629.3" order="3" />
    <amr id="written_629.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_629.1" variable="p" concept="person" />
        <mention id="written_629.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_629.2" variable="p2" concept="person" />
        <mention id="written_629.3" variable="h" concept="he" />
        <mention id="written_629.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
