<document>
  <sentences docid="written_710">
    <amr id="written_710.1" order="1" />
    <amr id="written_710.2" order="2" />
    <amr id="written_710.3" order="3" />
    <amr id="written_710.4" order="4" />
    <amr id="written_710.5" order="5" />
    <amr id="written_710.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_710.1" variable="l" concept="lion" />
        <mention id="written_710.2" variable="h" concept="he" />
        <mention id="written_710.4" variable="h" concept="he" />
        <mention id="written_710.5" variable="l" concept="lion" />
        <mention id="written_710.6" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_710.3" variable="m" concept="monkey" />
        <mention id="written_710.4" variable="s" concept="she" />
        <mention id="written_710.5" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_710.5" variable="s2" concept="save-02" />
        <mention id="written_710.6" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
