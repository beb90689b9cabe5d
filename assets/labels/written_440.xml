<document>
  <sentences docid="written_440">
    <amr id="written_440.1" order="1" />
    <amr id="written_440.2" order="2" />
    <amr id="written_440.3" order="3" />
    <amr id="written_440.4" order="4" />
    <amr id="written_440.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_440.1" variable="p" concept="person" />
        <mention id="written_440.2" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_440.2" variable="f" concept="forget-01" />
        <mention id="written_440.3" variable="m2" concept="mistake-02" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_440.3" variable="p" concept="person" />
        <mention id="written_440.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_440.4" variable="c" concept="cake" />
        <mention id="written_440.5" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
