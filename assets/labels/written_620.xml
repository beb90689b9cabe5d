<document>
  <sentences docid="written_620">
    <amr id="written_620.1" order="1" />
    <amr id="written_620.2" order="2" />
    <amr id="written_620.3" order="3" />
    <amr id="written_620.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_620.1" variable="t2" concept="twin" />
        <mention id="written_620.2" variable="t" concept="they" />
        <mention id="written_620.4" variable="t" concept="twin" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_620.1" variable="p" concept="person" />
        <mention id="written_620.2" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_620.2" variable="s" concept="shoe" />
        <mention id="written_620.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_620.3" variable="p" concept="person" />
        <mention id="written_620.4" variable="s2" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
