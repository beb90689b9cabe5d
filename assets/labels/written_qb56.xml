<document>
  <sentences docid="written_qb56">
    <amr id="written_qb56.1" order="1" />
    <amr id="written_qb56.2" order="2" />
    <amr id="written_qb56.3" order="3" />
    <amr id="written_qb56.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb56.1" variable="p" concept="person" />
        <mention id="written_qb56.2" variable="s2" concept="she" />
        <mention id="written_qb56.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb56.1" variable="h" concept="horse" />
        <mention id="written_qb56.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb56.2" variable="p2" concept="person" />
        <mention id="written_qb56.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qb56.3" variable="t" concept="think-01" />
        <mention id="written_qb56.4" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
