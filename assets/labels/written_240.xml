<document>
  <sentences docid="written_240">
    <amr id="written_240.1" order="1" />
    <amr id="written_240.2" order="2" />
    <amr id="written_240.3" order="3" />
    <amr id="written_240.4" order="4" />
    <amr id="written_240.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_240.1" variable="p" concept="person" />
        <mention id="written_240.2" variable="h" concept="he" />
        <mention id="written_240.4" variable="y" concept="you" />
        <mention id="written_240.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_240.1" variable="p2" concept="person" />
        <mention id="written_240.2" variable="s2" concept="she" />
        <mention id="written_240.4" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_240.4" variable="c" concept="canal" />
        <mention id="written_240.5" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
