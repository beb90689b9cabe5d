<document>
  <sentences docid="written_424">
    <amr id="written_424.1" order="1" />
    <amr id="written_424.2" order="2" />
    <amr id="written_424.3" order="3" />
    <amr id="written_424.4" order="4" />
    <amr id="written_424.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_424.1" variable="i" concept="i" />
        <mention id="written_424.2" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_424.1" variable="p" concept="person" />
        <mention id="written_424.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_424.2" variable="p" concept="person" />
        <mention id="written_424.5" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_424.4" variable="y" concept="yoga" />
        <mention id="written_424.5" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
