<document>
  <sentences docid="written_733">
    <amr id="written_733.1" order="1" />
    <amr id="written_733.2" order="2" />
    <amr id="written_733.3" order="3" />
    <amr id="written_733.4" order="4" />
    <amr id="written_733.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_733.1" variable="a" concept="and" />
        <mention id="written_733.3" variable="c2" concept="couple" />
        <mention id="written_733.4" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_733.1" variable="p" concept="person" />
        <mention id="written_733.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_733.1" variable="p2" concept="person" />
        <mention id="written_733.4" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_733.2" variable="c" concept="company" />
        <mention id="written_733.3" variable="t" concept="they" />
        <mention id="written_733.5" variable="c" concept="chain" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
