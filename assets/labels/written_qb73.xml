<document>
  <sentences docid="written_qb73">
    <amr id="written_qb73.1" order="1" />
    <amr id="written_qb73.2" order="2" />
    <amr id="written_qb73.3" order="3" />
    <amr id="written_qb73.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb73.1" variable="p" concept="person" />
        <mention id="written_qb73.4" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb73.1" variable="d" concept="donkey" />
        <mention id="written_qb73.2" variable="a" concept="animal" />
        <mention id="written_qb73.3" variable="i" concept="it" />
        <mention id="written_qb73.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
