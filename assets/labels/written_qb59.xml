<document>
  <sentences docid="written_qb59">
    <amr id="written_qb59.1" order="1" />
    <amr id="written_qb59.2" order="2" />
    <amr id="written_qb59.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb59.1" variable="m" concept="milk" />
        <mention id="written_qb59.2" variable="i" concept="it" />
        <mention id="written_qb59.3" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
