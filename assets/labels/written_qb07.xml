<document>
  <sentences docid="written_qb07">
    <amr id="written_qb07.1" order="1" />
    <amr id="written_qb07.2" order="2" />
    <amr id="written_qb07.3" order="3" />
    <amr id="written_qb07.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb07.1" variable="p" concept="person" />
        <mention id="written_qb07.2" variable="y" concept="you" />
        <mention id="written_qb07.3" variable="s" concept="she" />
        <implicitrole id="written_qb07.4" parentvariable="h" parentconcept="hand-over-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb07.1" variable="y" concept="you" />
        <implicitrole id="written_qb07.1" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_qb07.2" variable="p" concept="person" />
        <implicitrole id="written_qb07.2" parentvariable="g" parentconcept="give-back-03" argument="ARG2" />
        <implicitrole id="written_qb07.3" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <mention id="written_qb07.4" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb07.1" variable="p3" concept="pen" />
        <mention id="written_qb07.2" variable="i" concept="it" />
        <mention id="written_qb07.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
