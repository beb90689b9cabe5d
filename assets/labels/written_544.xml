<document>
  <sentences docid="written_544">
    <amr id="written_544.1" order="1" />
    <amr id="written_544.2" order="2" />
    <amr id="written_544.3" order="3" />
    <amr id="written_544.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_544.1" variable="p" concept="person" />
        <implicitrole id="written_544.1" parentvariable="d" parentconcept="deliver-01" argument="ARG2" />
        <implicitrole id="written_544.2" parentvariable="p" parentconcept="pay-01" argument="ARG0" />
        <mention id="written_544.3" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_544.1" variable="g" concept="good" />
        <implicitrole id="written_544.1" parentvariable="d" parentconcept="deliver-01" argument="ARG1" />
        <implicitrole id="written_544.2" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
        <implicitrole id="written_544.3" parentvariable="r" parentconcept="return-02" argument="ARG1" />
        <mention id="written_544.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_544.2" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <implicitrole id="written_544.3" parentvariable="r" parentconcept="return-02" argument="ARG2" />
        <mention id="written_544.4" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
