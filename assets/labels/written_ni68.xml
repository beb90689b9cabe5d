<document>
  <sentences docid="written_ni68">
    <amr id="written_ni68.1" order="1" />
    <amr id="written_ni68.2" order="2" />
    <amr id="written_ni68.3" order="3" />
    <amr id="written_ni68.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni68.1" variable="a2" concept="and" />
        <mention id="written_ni68.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni68.1" variable="p" concept="person" />
        <mention id="written_ni68.3" variable="s2" concept="she" />
        <mention id="written_ni68.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni68.1" variable="p2" concept="person" />
        <mention id="written_ni68.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni68.1" variable="p3" concept="puppy" />
        <mention id="written_ni68.2" variable="h" concept="he" />
        <mention id="written_ni68.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ni68.3" variable="c" concept="chew-01" />
        <mention id="written_ni68.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
