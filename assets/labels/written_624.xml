<document>
  <sentences docid="written_624">
    <amr id="written_624.1" order="1" />
    <amr id="written_624.2" order="2" />
    <amr id="written_624.3" order="3" />
    <amr id="written_624.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_624.1" variable="p" concept="person" />
        <implicitrole id="written_624.2" parentvariable="h" parentconcept="help-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_624.1" variable="p2" concept="puzzle" />
        <implicitrole id="written_624.2" parentvariable="h" parentconcept="help-01" argument="ARG1" />
        <implicitrole id="written_624.3" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
        <mention id="written_624.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
