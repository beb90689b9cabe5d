<document>
  <sentences docid="written_ni79">
    <amr id="written_ni79.1" order="1" />
    <amr id="written_ni79.2" order="2" />
    <amr id="written_ni79.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni79.1" variable="n" concept="nurse" />
        <mention id="written_ni79.2" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni79.1" variable="p" concept="person" />
        <mention id="written_ni79.2" variable="s2" concept="she" />
        <mention id="written_ni79.3" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni79.2" variable="p" concept="pill" />
        <mention id="written_ni79.3" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
