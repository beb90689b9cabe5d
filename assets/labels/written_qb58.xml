<document>
  <sentences docid="written_qb58">
    <amr id="written_qb58.1" order="1" />
    <amr id="written_qb58.2" order="2" />
    <amr id="written_qb58.3" order="3" />
    <amr id="written_qb58.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb58.1" variable="p" concept="person" />
        <implicitrole id="written_qb58.2" parentvariable="b" parentconcept="buy-01" argument="ARG2" />
        <mention id="written_qb58.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb58.1" variable="m" concept="motorbike" />
        <mention id="written_qb58.2" variable="i" concept="it" />
        <mention id="written_qb58.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_qb58.1" parentvariable="s" parentconcept="sell-01" argument="ARG2" />
        <mention id="written_qb58.2" variable="p" concept="person" />
        <mention id="written_qb58.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qb58.1" variable="s" concept="sell-01" />
        <mention id="written_qb58.4" variable="s" concept="sell-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
