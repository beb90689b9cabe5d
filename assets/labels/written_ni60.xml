<document>
  <sentences docid="written_ni60">
    <amr id="written_ni60.1" order="1" />
    <amr id="written_ni60.2" order="2" />
    <amr id="written_ni60.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni60.1" variable="b" concept="bee" />
        <mention id="written_ni60.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni60.1" variable="n" concept="nectar" />
        <mention id="written_ni60.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni60.2" variable="t2" concept="turn-02" />
        <mention id="written_ni60.3" variable="t2" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
