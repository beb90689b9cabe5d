<document>
  <sentences docid="written_719">
    <amr id="written_719.1" order="1" />
    <amr id="written_719.2" order="2" />
    <amr id="written_719.3" order="3" />
    <amr id="written_719.4" order="4" />
    <amr id="written_719.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_719.1" variable="s" concept="soldier" />
        <mention id="written_719.2" variable="h" concept="he" />
        <mention id="written_719.3" variable="h" concept="he" />
        <mention id="written_719.5" variable="s" concept="soldier" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_719.2" variable="b" concept="boy" />
        <mention id="written_719.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_719.3" variable="b" concept="boat" />
        <mention id="written_719.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
