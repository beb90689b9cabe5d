<document>
  <sentences docid="written_fc26">
    <amr id="written_fc26.1" order="1" />
    <amr id="written_fc26.2" order="2" />
    <amr id="written_fc26.3" order="3" />
    <amr id="written_fc26.4" order="4" />
    <amr id="written_fc26.5" order="5" />
    <amr id="written_fc26.6" order="6" />
    <amr id="written_fc26.7" order="7" />
    <amr id="written_fc26.8" order="8" />
    <amr id="written_fc26.9" order="9" />
    <amr id="written_fc26.10" order="10" />
    <amr id="written_fc26.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc26.1" variable="w" concept="woman" />
        <mention id="written_fc26.6" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc26.1" variable="i" concept="i" />
        <mention id="written_fc26.2" variable="i" concept="i" />
        <mention id="written_fc26.5" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc26.1" variable="c5" concept="car-make" />
        <mention id="written_fc26.6" variable="c" concept="car" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc26.10" variable="r" concept="rate-entity-91" />
        <mention id="written_fc26.11" variable="t3" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
