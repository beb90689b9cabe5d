<document>
  <sentences docid="written_ni04">
    <amr id="written_ni04.1" order="1" />
    <amr id="written_ni04.2" order="2" />
    <amr id="written_ni04.3" order="3" />
    <amr id="written_ni04.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni04.1" variable="p" concept="person" />
        <mention id="written_ni04.2" variable="s2" concept="she" />
        <mention id="written_ni04.3" variable="p" concept="person" />
        <mention id="written_ni04.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni04.1" variable="p2" concept="person" />
        <mention id="written_ni04.2" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni04.2" variable="a2" concept="antibiotic" />
        <mention id="written_ni04.3" variable="t2" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
