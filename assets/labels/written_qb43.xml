<document>
  <sentences docid="written_qb43">
    <amr id="written_qb43.1" order="1" />
    <amr id="written_qb43.2" order="2" />
    <amr id="written_qb43.3" order="3" />
    <amr id="written_qb43.4" order="4" />
    <amr id="written_qb43.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb43.1" variable="b" concept="ban-01" />
        <mention id="written_qb43.2" variable="b" concept="ban-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb43.3" variable="p" concept="person" />
        <mention id="written_qb43.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb43.4" variable="p" concept="petition" />
        <implicitrole id="written_qb43.5" parentvariable="s" parentconcept="sign-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
