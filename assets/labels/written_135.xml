<document>
  <sentences docid="written_135">
    <amr id="written_135.1" order="1" />
    <amr id="written_135.2" order="2" />
    <amr id="written_135.3" order="3" />
    <amr id="written_135.4" order="4" />
    <amr id="written_135.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_135.1" variable="p2" concept="person" />
        <mention id="written_135.2" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_135.3" variable="p" concept="person" />
        <mention id="written_135.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
