<document>
  <sentences docid="written_349">
    <amr id="written_349.1" order="1" />
    <amr id="written_349.2" order="2" />
    <amr id="written_349.3" order="3" />
    <amr id="written_349.4" order="4" />
    <amr id="written_349.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_349.1" variable="p" concept="person" />
        <mention id="written_349.3" variable="p" concept="person" />
        <mention id="written_349.4" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_349.1" variable="p2" concept="person" />
        <mention id="written_349.2" variable="s" concept="she" />
        <mention id="written_349.3" variable="s" concept="she" />
        <mention id="written_349.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_349.4" variable="c" concept="close-01" />
        <mention id="written_349.5" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
