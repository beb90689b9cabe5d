<document>
  <sentences docid="written_728">
    <amr id="written_728.1" order="1" />
    <amr id="written_728.2" order="2" />
    <amr id="written_728.3" order="3" />
    <amr id="written_728.4" order="4" />
    <amr id="written_728.5" order="5" />
    <amr id="written_728.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_728.1" variable="m" concept="moon" />
        <mention id="written_728.2" variable="s2" concept="she" />
        <mention id="written_728.3" variable="i" concept="i" />
        <mention id="written_728.5" variable="y" concept="you" />
        <mention id="written_728.6" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_728.1" variable="s" concept="sun" />
        <mention id="written_728.2" variable="y" concept="you" />
        <mention id="written_728.4" variable="s2" concept="sun" />
        <mention id="written_728.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_728.2" variable="c" concept="child" />
        <mention id="written_728.3" variable="t" concept="they" />
        <mention id="written_728.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_728.5" variable="s" concept="say-01" />
        <mention id="written_728.6" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
