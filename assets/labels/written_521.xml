<document>
  <sentences docid="written_521">
    <amr id="written_521.1" order="1" />
    <amr id="written_521.2" order="2" />
    <amr id="written_521.3" order="3" />
    <amr id="written_521.4" order="4" />
    <amr id="written_521.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_521.1" variable="l2" concept="lake" />
        <mention id="written_521.2" variable="i" concept="it" />
        <mention id="written_521.3" variable="l" concept="lake" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_521.1" variable="c" concept="city" />
        <mention id="written_521.3" variable="t" concept="town" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
