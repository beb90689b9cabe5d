<document>
  <sentences docid="written_ni38">
    <amr id="written_ni38.1" order="1" />
    <amr id="written_ni38.2" order="2" />
    <amr id="written_ni38.3" order="3" />
    <amr id="written_ni38.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni38.1" variable="i" concept="i" />
        <mention id="written_ni38.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni38.1" variable="p" concept="person" />
        <mention id="written_ni38.2" variable="y" concept="you" />
        <mention id="written_ni38.4" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni38.1" variable="r" concept="report" />
        <mention id="written_ni38.2" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
