<document>
  <sentences docid="written_727">
    <amr id="written_727.1" order="1" />
    <amr id="written_727.2" order="2" />
    <amr id="written_727.3" order="3" />
    <amr id="written_727.4" order="4" />
    <amr id="written_727.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_727.1" variable="p" concept="person" />
        <mention id="written_727.4" variable="t" concept="tull" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_727.1" variable="c" concept="city" />
        <implicitrole id="written_727.1" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_727.2" parentvariable="a" parentconcept="attack-01" argument="ARG1" />
        <implicitrole id="written_727.3" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <mention id="written_727.5" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_727.2" variable="g" concept="gang" />
        <mention id="written_727.3" variable="t" concept="they" />
        <implicitrole id="written_727.4" parentvariable="f" parentconcept="follow-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_727.2" variable="a" concept="attack-01" />
        <mention id="written_727.5" variable="a2" concept="attack-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
