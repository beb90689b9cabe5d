<document>
  <sentences docid="written_ni56">
    <amr id="written_ni56.1" order="1" />
    <amr id="written_ni56.2" order="2" />
    <amr id="written_ni56.3" order="3" />
    <amr id="written_ni56.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni56.1" variable="s" concept="ship" />
        <mention id="written_ni56.2" variable="i" concept="it" />
        <implicitrole id="written_ni56.3" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni56.1" variable="c2" concept="country" />
        <implicitrole id="written_ni56.4" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni56.3" variable="t" concept="turn-01" />
        <implicitrole id="written_ni56.3" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
