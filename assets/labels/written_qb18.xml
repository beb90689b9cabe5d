<document>
  <sentences docid="written_qb18">
    <amr id="written_qb18.1" order="1" />
    <amr id="written_qb18.2" order="2" />
    <amr id="written_qb18.3" order="3" />
    <amr id="written_qb18.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb18.1" variable="p" concept="person" />
        <mention id="written_qb18.2" variable="s" concept="she" />
        <mention id="written_qb18.3" variable="s" concept="she" />
        <mention id="written_qb18.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb18.1" variable="t" concept="ticket" />
        <mention id="written_qb18.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb18.1" variable="l" concept="lottery" />
        <implicitrole id="written_qb18.4" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
