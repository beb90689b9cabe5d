<document>
  <sentences docid="written_114">
    <amr id="written_114.1" order="1" />
    <amr id="written_114.2" order="2" />
    <amr id="written_114.3" order="3" />
    <amr id="written_114.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_114.1" variable="p" concept="person" />
        <mention id="written_114.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_114.1" variable="c" concept="city" />
        <mention id="written_114.2" variable="t" concept="town" />
        <mention id="written_114.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_114.3" variable="p" concept="park" />
        <mention id="written_114.4" variable="t" concept="there" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
