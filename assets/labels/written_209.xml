<document>
  <sentences docid="written_209">
    <amr id="written_209.1" order="1" />
    <amr id="written_209.2" order="2" />
    <amr id="written_209.3" order="3" />
    <amr id="written_209.4" order="4" />
    <amr id="written_209.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_209.1" variable="t" concept="team" />
        <mention id="written_209.3" variable="c" concept="club" />
        <implicitrole id="written_209.4" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_209.5" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_209.1" variable="p" concept="person" />
        <mention id="written_209.2" variable="s2" concept="striker" />
        <implicitrole id="written_209.3" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
        <mention id="written_209.4" variable="h2" concept="he" />
        <mention id="written_209.5" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_209.4" variable="p2" concept="person" />
        <mention id="written_209.5" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
