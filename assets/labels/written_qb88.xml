<document>
  <sentences docid="written_qb88">
    <amr id="written_qb88.1" order="1" />
    <amr id="written_qb88.2" order="2" />
    <amr id="written_qb88.3" order="3" />
    <amr id="written_qb88.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb88.1" variable="c" concept="club" />
        <mention id="written_qb88.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb88.1" variable="p" concept="person" />
        <mention id="written_qb88.2" variable="s" concept="striker" />
        <mention id="written_qb88.3" variable="h" concept="he" />
        <mention id="written_qb88.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb88.1" variable="c2" concept="contract" />
        <implicitrole id="written_qb88.3" parentvariable="s" parentconcept="sign-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
