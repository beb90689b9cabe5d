<document>
  <sentences docid="written_qa48">
    <amr id="written_qa48.1" order="1" speaker="Agent" />
    <amr id="written_qa48.2" order="2" speaker="Caller" />
    <amr id="written_qa48.3" order="3" speaker="Agent" />
    <amr id="written_qa48.4" order="4" speaker="Caller" />
    <amr id="written_qa48.5" order="5" speaker="Agent" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa48.1" variable="i" concept="i" />
        <mention id="written_qa48.5" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa48.1" variable="y" concept="you" />
        <mention id="written_qa48.2" variable="i" concept="i" />
        <mention id="written_qa48.5" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa48.2" variable="c" concept="card" />
        <mention id="written_qa48.5" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qa48.2" variable="d" concept="decline-02" />
        <mention id="written_qa48.3" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
