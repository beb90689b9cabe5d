<document>
  <sentences docid="written_qb08">
    <amr id="written_qb08.1" order="1" />
    <amr id="written_qb08.2" order="2" />
    <amr id="written_qb08.3" order="3" />
    <amr id="written_qb08.4" order="4" />
    <amr id="written_qb08.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb08.1" variable="p" concept="person" />
        <mention id="written_qb08.2" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb08.2" variable="i" concept="i" />
        <mention id="written_qb08.3" variable="i2" concept="i" />
        <mention id="written_qb08.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb08.2" variable="l" concept="lecture" />
        <mention id="written_qb08.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
