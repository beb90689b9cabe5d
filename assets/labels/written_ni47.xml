<document>
  <sentences docid="written_ni47">
    <amr id="written_ni47.1" order="1" />
    <amr id="written_ni47.2" order="2" />
    <amr id="written_ni47.3" order="3" />
    <amr id="written_ni47.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni47.1" variable="p" concept="person" />
        <mention id="written_ni47.3" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni47.1" variable="p2" concept="person" />
        <mention id="written_ni47.2" variable="h" concept="he" />
        <mention id="written_ni47.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni47.1" variable="m" concept="mountain" />
        <mention id="written_ni47.2" variable="t" concept="there" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
