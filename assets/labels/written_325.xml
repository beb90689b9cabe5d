<document>
  <sentences docid="written_325">
    <amr id="written_325.1" order="1" />
    <amr id="written_325.2" order="2" />
    <amr id="written_325.3" order="3" />
    <amr id="written_325.4" order="4" />
    <amr id="written_325.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_325.1" variable="p" concept="person" />
        <mention id="written_325.2" variable="h" concept="he" />
        <mention id="written_325.3" variable="h2" concept="he" />
        <mention id="written_325.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_325.1" variable="c" concept="cake" />
        <mention id="written_325.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_325.3" variable="p" concept="person" />
        <mention id="written_325.4" variable="h" concept="he" />
        <mention id="written_325.5" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
