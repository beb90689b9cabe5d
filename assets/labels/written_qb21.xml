<document>
  <sentences docid="written_qb21">
    <amr id="written_qb21.1" order="1" />
    <amr id="written_qb21.2" order="2" />
    <amr id="written_qb21.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb21.1" variable="b2" concept="beggar" />
        <mention id="written_qb21.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb21.1" variable="r" concept="roll" />
        <mention id="written_qb21.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb21.2" variable="c" concept="crow" />
        <mention id="written_qb21.3" variable="b" concept="bird" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
