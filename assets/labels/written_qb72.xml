<document>
  <sentences docid="written_qb72">
    <amr id="written_qb72.1" order="1" />
    <amr id="written_qb72.2" order="2" />
    <amr id="written_qb72.3" order="3" />
    <amr id="written_qb72.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb72.1" variable="p" concept="person" />
        <mention id="written_qb72.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb72.1" variable="s" concept="song" />
        <mention id="written_qb72.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb72.2" variable="p" concept="person" />
        <mention id="written_qb72.3" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
