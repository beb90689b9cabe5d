<document>
  <sentences docid="written_qb85">
    <amr id="written_qb85.1" order="1" />
    <amr id="written_qb85.2" order="2" />
    <amr id="written_qb85.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb85.1" variable="p" concept="person" />
        <mention id="written_qb85.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb85.1" variable="k" concept="key" />
        <mention id="written_qb85.2" variable="i" concept="it" />
        <mention id="written_qb85.3" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
