<document>
  <sentences docid="written_419">
    <amr id="written_419.1" order="1" />
    <amr id="written_419.2" order="2" />
    <amr id="written_419.3" order="3" />
    <amr id="written_419.4" order="4" />
    <amr id="written_419.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_419.1" variable="p" concept="person" />
        <mention id="written_419.2" variable="s" concept="she" />
        <mention id="written_419.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_419.1" variable="p2" concept="person" />
        <mention id="written_419.2" variable="f" concept="firm" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_419.1" variable="t" concept="team" />
        <mention id="written_419.5" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_419.3" variable="p" concept="person" />
        <mention id="written_419.4" variable="s" concept="she" />
        <mention id="written_419.5" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
