<document>
  <sentences docid="written_qb80">
    <amr id="written_qb80.1" order="1" />
    <amr id="written_qb80.2" order="2" />
    <amr id="written_qb80.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb80.2" variable="f" concept="ferry" />
        <mention id="written_qb80.3" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
