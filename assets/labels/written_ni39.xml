<document>
  <sentences docid="written_ni39">
    <amr id="written_ni39.1" order="1" />
    <amr id="written_ni39.2" order="2" />
    <amr id="written_ni39.3" order="3" />
    <amr id="written_ni39.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni39.1" variable="p" concept="person" />
        <mention id="written_ni39.2" variable="s" concept="she" />
        <mention id="written_ni39.4" variable="s" concept="she" />
        <implicitrole id="written_ni39.4" parentvariable="c" parentconcept="charge-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni39.1" variable="m" concept="machine" />
        <implicitrole id="written_ni39.3" parentvariable="r" parentconcept="repair-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni39.2" variable="r" concept="repairman" />
        <implicitrole id="written_ni39.3" parentvariable="r" parentconcept="repair-01" argument="ARG0" />
        <mention id="written_ni39.4" variable="h" concept="he" />
        <implicitrole id="written_ni39.4" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni39.3" variable="r" concept="repair-01" />
        <implicitrole id="written_ni39.4" parentvariable="c" parentconcept="charge-01" argument="ARG3" />
        <implicitrole id="written_ni39.4" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
