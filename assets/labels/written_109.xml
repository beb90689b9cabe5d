<document>
  <sentences docid="written_109">
    <amr id="written_109.1" order="1" />
    <amr id="written_109.2" order="2" />
    <amr id="written_109.3" order="3" />
    <amr id="written_109.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_109.1" variable="p" concept="person" />
        <mention id="written_109.3" variable="h" concept="he" />
        <mention id="written_109.4" variable="h3" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_109.1" variable="c" concept="cup" />
        <mention id="written_109.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_109.2" variable="b" concept="break-01" />
        <mention id="written_109.3" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
