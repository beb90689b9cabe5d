<document>
  <sentences docid="written_qb14">
    <amr id="written_qb14.1" order="1" />
    <amr id="written_qb14.2" order="2" />
    <amr id="written_qb14.3" order="3" />
    <amr id="written_qb14.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb14.2" variable="p" concept="person" />
        <mention id="written_qb14.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb14.3" variable="s" concept="shed" />
        <mention id="written_qb14.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
