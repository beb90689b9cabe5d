<document>
  <sentences docid="written_ni69">
    <amr id="written_ni69.1" order="1" />
    <amr id="written_ni69.2" order="2" />
    <amr id="written_ni69.3" order="3" />
    <amr id="written_ni69.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni69.1" variable="p" concept="person" />
        <mention id="written_ni69.2" variable="t" concept="they" />
        <mention id="written_ni69.4" variable="t2" concept="they" />
        <implicitrole id="written_ni69.4" parentvariable="g" parentconcept="give-in-09" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni69.1" variable="f" concept="factory" />
        <implicitrole id="written_ni69.3" parentvariable="m" parentconcept="manage-01" argument="ARG1" />
        <implicitrole id="written_ni69.4" parentvariable="g2" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni69.2" variable="d" concept="demand-01" />
        <implicitrole id="written_ni69.3" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_ni69.2" parentvariable="d" parentconcept="demand-01" argument="ARG2" />
        <mention id="written_ni69.3" variable="p" concept="person" />
        <mention id="written_ni69.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
