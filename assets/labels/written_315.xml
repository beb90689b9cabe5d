<document>
  <sentences docid="written_315">
    <amr id="written_315.1" order="1" />
    <amr id="written_315.2" order="2" />
    <amr id="written_315.3" order="3" />
    <amr id="written_315.4" order="4" />
    <amr id="written_315.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_315.1" variable="p" concept="person" />
        <mention id="written_315.3" variable="s" concept="she" />
        <mention id="written_315.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_315.1" variable="l" concept="lamp" />
        <mention id="written_315.2" variable="l" concept="lamp" />
        <mention id="written_315.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_315.1" variable="p2" concept="person" />
        <mention id="written_315.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_315.3" variable="l" concept="lamp" />
        <mention id="written_315.4" variable="o" concept="one" />
        <mention id="written_315.5" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
