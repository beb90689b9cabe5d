<document>
  <sentences docid="written_fa04">
    <amr id="written_fa04.1" order="1" />
    <amr id="written_fa04.2" order="2" />
    <amr id="written_fa04.3" order="3" />
    <amr id="written_fa04.4" order="4" />
    <amr id="written_fa04.5" order="5" />
    <amr id="written_fa04.6" order="6" />
    <amr id="written_fa04.7" order="7" />
    <amr id="written_fa04.8" order="8" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa04.1" variable="l" concept="limit-01" />
        <mention id="written_fa04.3" variable="t2" concept="that" />
        <mention id="written_fa04.6" variable="l" concept="limit-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa04.4" variable="p" concept="person" />
        <mention id="written_fa04.5" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
