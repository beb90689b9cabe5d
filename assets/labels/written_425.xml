<document>
  <sentences docid="written_425">
    <amr id="written_425.1" order="1" />
    <amr id="written_425.2" order="2" />
    <amr id="written_425.3" order="3" />
    <amr id="written_425.4" order="4" />
    <amr id="written_425.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_425.3" variable="c" concept="company" />
        <mention id="written_425.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_425.3" variable="c2" concept="cable" />
        <mention id="written_425.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
