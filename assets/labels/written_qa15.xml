<document>
  <sentences docid="written_qa15">
    <amr id="written_qa15.1" order="1" speaker="Tina" />
    <amr id="written_qa15.2" order="2" speaker="Rob" />
    <amr id="written_qa15.3" order="3" speaker="Tina" />
    <amr id="written_qa15.4" order="4" speaker="Rob" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa15.1" variable="y" concept="you" />
        <mention id="written_qa15.2" variable="i" concept="i" />
        <mention id="written_qa15.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa15.1" variable="f" concept="feed-01" />
        <mention id="written_qa15.4" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa15.2" variable="y" concept="you" />
        <mention id="written_qa15.3" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
