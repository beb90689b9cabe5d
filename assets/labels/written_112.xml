<document>
  <sentences docid="written_112">
    <amr id="written_112.1" order="1" />
    <amr id="written_112.2" order="2" />
    <amr id="written_112.3" order="3" />
    <amr id="written_112.4" order="4" />
    <amr id="written_112.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_112.1" variable="w" concept="we" />
        <mention id="written_112.2" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_112.1" variable="d" concept="dog" />
        <mention id="written_112.4" variable="h" concept="he" />
        <mention id="written_112.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_112.2" variable="p" concept="person" />
        <mention id="written_112.3" variable="v" concept="vet" />
        <mention id="written_112.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_112.4" variable="p" concept="pill" />
        <mention id="written_112.5" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
