<document>
  <sentences docid="written_223">
    <amr id="written_223.1" order="1" />
    <amr id="written_223.2" order="2" />
    <amr id="written_223.3" order="3" />
    <amr id="written_223.4" order="4" />
    <amr id="written_223.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_223.1" variable="c2" concept="car" />
        <mention id="written_223.3" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_223.1" variable="s" concept="shop" />
        <mention id="written_223.5" variable="s" concept="shop" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_223.2" variable="c" concept="car" />
        <mention id="written_223.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_223.3" variable="b" concept="boy" />
        <mention id="written_223.4" variable="h2" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
