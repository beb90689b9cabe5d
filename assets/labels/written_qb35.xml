<document>
  <sentences docid="written_qb35">
    <amr id="written_qb35.1" order="1" />
    <amr id="written_qb35.2" order="2" />
    <amr id="written_qb35.3" order="3" />
    <amr id="written_qb35.4" order="4" />
    <amr id="written_qb35.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb35.1" variable="p" concept="person" />
        <implicitrole id="written_qb35.3" parentvariable="s" parentconcept="sign-01" argument="ARG0" />
        <mention id="written_qb35.4" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_qb35.1" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="written_qb35.3" parentvariable="r" parentconcept="return-01" argument="ARG4" />
        <mention id="written_qb35.4" variable="i" concept="i" />
        <mention id="written_qb35.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb35.2" variable="c" concept="contract" />
        <implicitrole id="written_qb35.3" parentvariable="s" parentconcept="sign-01" argument="ARG1" />
        <implicitrole id="written_qb35.3" parentvariable="r" parentconcept="return-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
