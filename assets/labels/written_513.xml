<document>
  <sentences docid="written_513">
    <amr id="written_513.1" order="1" />
    <amr id="written_513.2" order="2" />
    <amr id="written_513.3" order="3" />
    <amr id="written_513.4" order="4" />
    <amr id="written_513.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_513.1" variable="p2" concept="person" />
        <mention id="written_513.2" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_513.1" variable="m" concept="model-01" />
        <mention id="written_513.4" variable="m" concept="model" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_513.2" variable="a" concept="assume-02" />
        <mention id="written_513.3" variable="a" concept="assume-02" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_513.3" variable="p" concept="person" />
        <mention id="written_513.4" variable="s2" concept="she" />
        <mention id="written_513.5" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
