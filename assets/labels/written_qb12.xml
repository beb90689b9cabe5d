<document>
  <sentences docid="written_qb12">
    <amr id="written_qb12.1" order="1" />
    <amr id="written_qb12.2" order="2" />
    <amr id="written_qb12.3" order="3" />
    <amr id="written_qb12.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb12.1" variable="i" concept="i" />
        <mention id="written_qb12.3" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb12.1" variable="s" concept="shirt" />
        <mention id="written_qb12.2" variable="o" concept="one" />
        <mention id="written_qb12.3" variable="i2" concept="it" />
        <mention id="written_qb12.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_qb12.1" parentvariable="b" parentconcept="buy-01" argument="ARG2" />
        <mention id="written_qb12.3" variable="s" concept="store" />
        <mention id="written_qb12.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
