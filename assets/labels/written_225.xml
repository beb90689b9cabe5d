<document>
  <sentences docid="written_225">
    <amr id="written_225.1" order="1" />
    <amr id="written_225.2" order="2" />
    <amr id="written_225.3" order="3" />
    <amr id="written_225.4" order="4" />
    <amr id="written_225.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_225.1" variable="p" concept="person" />
        <mention id="written_225.2" variable="h" concept="he" />
        <mention id="written_225.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_225.1" parentvariable="d" parentconcept="defend-01" argument="ARG3" />
        <mention id="written_225.2" variable="p" concept="person" />
        <mention id="written_225.3" variable="p" concept="person" />
        <mention id="written_225.4" variable="h" concept="he" />
        <mention id="written_225.5" variable="h" concept="he" />
        <implicitrole id="written_225.5" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_225.2" variable="k" concept="knock-01" />
        <implicitrole id="written_225.4" parentvariable="r" parentconcept="recover-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
