<document>
  <sentences docid="written_qb74">
    <amr id="written_qb74.1" order="1" />
    <amr id="written_qb74.2" order="2" />
    <amr id="written_qb74.3" order="3" />
    <amr id="written_qb74.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb74.1" variable="p2" concept="person" />
        <mention id="written_qb74.3" variable="s" concept="she" />
        <mention id="written_qb74.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb74.1" variable="e" concept="examination-02" />
        <mention id="written_qb74.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb74.1" variable="p" concept="pass-07" />
        <mention id="written_qb74.3" variable="t2" concept="this" />
        <implicitrole id="written_qb74.4" parentvariable="c" parentconcept="congratulate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qb74.3" variable="p" concept="person" />
        <mention id="written_qb74.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
