<document>
  <sentences docid="written_313">
    <amr id="written_313.1" order="1" />
    <amr id="written_313.2" order="2" />
    <amr id="written_313.3" order="3" />
    <amr id="written_313.4" order="4" />
    <amr id="written_313.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_313.1" variable="p" concept="person" />
        <mention id="written_313.2" variable="h2" concept="he" />
        <mention id="written_313.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_313.1" variable="b" concept="bakery" />
        <mention id="written_313.4" variable="s" concept="shop" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_313.2" variable="p" concept="person" />
        <mention id="written_313.3" variable="s" concept="she" />
        <mention id="written_313.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_313.3" variable="e" concept="err-01" />
        <mention id="written_313.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
