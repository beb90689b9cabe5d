<document>
  <sentences docid="written_ni41">
    <amr id="written_ni41.1" order="1" />
    <amr id="written_ni41.2" order="2" />
    <amr id="written_ni41.3" order="3" />
    <amr id="written_ni41.4" order="4" />
    <amr id="written_ni41.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni41.1" variable="p" concept="person" />
        <mention id="written_ni41.2" variable="s" concept="she" />
        <mention id="written_ni41.4" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni41.1" variable="p2" concept="person" />
        <mention id="written_ni41.3" variable="p" concept="person" />
        <mention id="written_ni41.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni41.4" variable="p" concept="practice-01" />
        <mention id="written_ni41.5" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
