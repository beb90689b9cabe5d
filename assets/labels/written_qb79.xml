<document>
  <sentences docid="written_qb79">
    <amr id="written_qb79.1" order="1" />
    <amr id="written_qb79.2" order="2" />
    <amr id="written_qb79.3" order="3" />
    <amr id="written_qb79.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb79.1" variable="p2" concept="person" />
        <mention id="written_qb79.2" variable="s" concept="she" />
        <mention id="written_qb79.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb79.2" variable="p" concept="person" />
        <mention id="written_qb79.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb79.3" variable="c" concept="cancel-01" />
        <implicitrole id="written_qb79.4" parentvariable="g" parentconcept="glad-02" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
