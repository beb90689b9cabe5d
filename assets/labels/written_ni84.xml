<document>
  <sentences docid="written_ni84">
    <amr id="written_ni84.1" order="1" />
    <amr id="written_ni84.2" order="2" />
    <amr id="written_ni84.3" order="3" />
    <amr id="written_ni84.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni84.1" variable="p" concept="person" />
        <mention id="written_ni84.3" variable="p2" concept="person" />
        <mention id="written_ni84.4" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni84.1" variable="w" concept="woman" />
        <mention id="written_ni84.2" variable="s" concept="she" />
        <implicitrole id="written_ni84.3" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni84.1" variable="c" concept="cottage" />
        <mention id="written_ni84.2" variable="t2" concept="there" />
        <implicitrole id="written_ni84.3" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
        <implicitrole id="written_ni84.4" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
