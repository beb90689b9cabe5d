<document>
  <sentences docid="written_447">
    <amr id="written_447.1" order="1" />
    <amr id="written_447.2" order="2" />
    <amr id="written_447.3" order="3" />
    <amr id="written_447.4" order="4" />
    <amr id="written_447.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_447.1" variable="p" concept="person" />
        <mention id="written_447.2" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_447.1" variable="h" concept="hair" />
        <mention id="written_447.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_447.1" variable="i" concept="i" />
        <mention id="written_447.5" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_447.2" variable="p" concept="person" />
        <mention id="written_447.3" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
