<document>
  <sentences docid="written_446">
    <amr id="written_446.1" order="1" />
    <amr id="written_446.2" order="2" />
    <amr id="written_446.3" order="3" />
    <amr id="written_446.4" order="4" />
    <amr id="written_446.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_446.1" variable="p" concept="person" />
        <mention id="written_446.2" variable="y" concept="you" />
        <mention id="written_446.4" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_446.2" variable="i" concept="i" />
        <mention id="written_446.3" variable="i" concept="i" />
        <mention id="written_446.4" variable="i" concept="i" />
        <mention id="written_446.5" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_446.2" variable="m" concept="miss-02" />
        <mention id="written_446.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_446.3" variable="n" concept="note" />
        <mention id="written_446.4" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
