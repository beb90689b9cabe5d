<document>
  <sentences docid="written_117">
    <amr id="written_117.1" order="1" />
    <amr id="written_117.2" order="2" />
    <amr id="written_117.3" order="3" />
    <amr id="written_117.4" order="4" />
    <amr id="written_117.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_117.1" variable="p" concept="person" />
        <mention id="written_117.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_117.2" variable="p" concept="person" />
        <mention id="written_117.3" variable="h" concept="he" />
        <mention id="written_117.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_117.4" variable="s" concept="soup" />
        <mention id="written_117.5" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
