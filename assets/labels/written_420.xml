<document>
  <sentences docid="written_420">
    <amr id="written_420.1" order="1" />
    <amr id="written_420.2" order="2" />
    <amr id="written_420.3" order="3" />
    <amr id="written_420.4" order="4" />
    <amr id="written_420.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_420.1" variable="p" concept="package" />
        <mention id="written_420.2" variable="i2" concept="it" />
        <mention id="written_420.3" variable="b" concept="box" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_420.2" variable="p" concept="person" />
        <mention id="written_420.2" variable="p2" concept="person" />
        <mention id="written_420.3" variable="h" concept="he" />
        <mention id="written_420.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_420.2" variable="i" concept="i" />
        <mention id="written_420.5" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
