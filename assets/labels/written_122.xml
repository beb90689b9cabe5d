<document>
  <sentences docid="written_122">
    <amr id="written_122.1" order="1" />
    <amr id="written_122.2" order="2" />
    <amr id="written_122.3" order="3" />
    <amr id="written_122.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_122.1" variable="p" concept="person" />
        <mention id="written_122.2" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_122.1" variable="p2" concept="person" />
        <mention id="written_122.2" variable="y" concept="you" />
        <mention id="written_122.3" variable="h" concept="he" />
        <mention id="written_122.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_122.2" variable="b" concept="boot" />
        <mention id="written_122.3" variable="t" concept="they" />
        <mention id="written_122.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
