<document>
  <sentences docid="written_344">
    <amr id="written_344.1" order="1" />
    <amr id="written_344.2" order="2" />
    <amr id="written_344.3" order="3" />
    <amr id="written_344.4" order="4" />
    <amr id="written_344.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_344.1" variable="p" concept="printer" />
        <mention id="written_344.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_344.2" variable="p" concept="person" />
        <mention id="written_344.4" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_344.2" variable="k" concept="kick-01" />
        <mention id="written_344.3" variable="t" concept="this" />
        <mention id="written_344.4" variable="k" concept="kick-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_344.4" variable="p" concept="person" />
        <mention id="written_344.5" variable="s2" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
