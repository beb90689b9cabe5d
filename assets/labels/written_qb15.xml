<document>
  <sentences docid="written_qb15">
    <amr id="written_qb15.1" order="1" />
    <amr id="written_qb15.2" order="2" />
    <amr id="written_qb15.3" order="3" />
    <amr id="written_qb15.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb15.1" variable="q" concept="queen" />
        <mention id="written_qb15.4" variable="q" concept="queen" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb15.1" variable="p" concept="person" />
        <mention id="written_qb15.2" variable="g" concept="girl" />
        <mention id="written_qb15.3" variable="s" concept="she" />
        <mention id="written_qb15.4" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
