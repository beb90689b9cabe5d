<document>
  <sentences docid="written_qb26">
    <amr id="written_qb26.1" order="1" />
    <amr id="written_qb26.2" order="2" />
    <amr id="written_qb26.3" order="3" />
    <amr id="written_qb26.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb26.1" variable="p" concept="person" />
        <implicitrole id="written_qb26.2" parentvariable="b" parentconcept="buy-01" argument="ARG2" />
        <implicitrole id="written_qb26.4" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb26.1" variable="h2" concept="house" />
        <mention id="written_qb26.2" variable="i" concept="it" />
        <implicitrole id="written_qb26.4" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_qb26.1" parentvariable="s" parentconcept="sell-01" argument="ARG2" />
        <mention id="written_qb26.2" variable="c" concept="couple" />
        <mention id="written_qb26.3" variable="t" concept="they" />
        <mention id="written_qb26.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
