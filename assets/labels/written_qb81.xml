<document>
  <sentences docid="written_qb81">
    <amr id="written_qb81.1" order="1" />
    <amr id="written_qb81.2" order="2" />
    <amr id="written_qb81.3" order="3" />
    <amr id="written_qb81.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb81.1" variable="p" concept="person" />
        <mention id="written_qb81.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb81.1" variable="r" concept="rumor-01" />
        <mention id="written_qb81.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb81.2" variable="r2" concept="reporter" />
        <mention id="written_qb81.3" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
