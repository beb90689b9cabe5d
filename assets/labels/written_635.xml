<document>
  <sentences docid="written_635">
    <amr id="written_635.1" order="1" />
    <amr id="written_635.2" order="2" />
    <amr id="written_635.3" order="3" />
    <amr id="written_635.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_635.1" variable="p" concept="person" />
        <mention id="written_635.2" variable="h" concept="he" />
        <mention id="written_635.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_635.1" variable="p2" concept="person" />
        <mention id="written_635.3" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_635.2" variable="m" concept="mask" />
        <mention id="written_635.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
