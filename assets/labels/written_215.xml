<document>
  <sentences docid="written_215">
    <amr id="written_215.1" order="1" />
    <amr id="written_215.2" order="2" />
    <amr id="written_215.3" order="3" />
    <amr id="written_215.4" order="4" />
    <amr id="written_215.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_215.1" variable="p" concept="person" />
        <mention id="written_215.2" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_215.1" variable="c" concept="city" />
        <mention id="written_215.4" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_215.1" variable="b" concept="bridge" />
        <mention id="written_215.2" variable="i" concept="it" />
        <mention id="written_215.3" variable="b2" concept="bridge" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_215.2" variable="p" concept="person" />
        <mention id="written_215.2" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_215.4" variable="b" concept="borrow-01" />
        <mention id="written_215.5" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
