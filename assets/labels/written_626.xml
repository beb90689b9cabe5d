<document>
  <sentences docid="written_626">
    <amr id="written_626.1" order="1" />
    <amr id="written_626.2" order="2" />
    <amr id="written_626.3" order="3" />
    <amr id="written_626.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_626.1" variable="p" concept="person" />
        <mention id="written_626.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_626.1" variable="p2" concept="person" />
        <mention id="written_626.2" variable="p" concept="person" />
        <mention id="written_626.3" variable="s" concept="she" />
        <mention id="written_626.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_626.1" variable="b" concept="book" />
        <mention id="written_626.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_626.3" variable="b2" concept="book" />
        <mention id="written_626.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
