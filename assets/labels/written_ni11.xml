<document>
  <sentences docid="written_ni11">
    <amr id="written_ni11.1" order="1" />
    <amr id="written_ni11.2" order="2" />
    <amr id="written_ni11.3" order="3" />
    <amr id="written_ni11.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni11.1" variable="p" concept="person" />
        <implicitrole id="written_ni11.2" parentvariable="i" parentconcept="interview-01" argument="ARG1" />
        <mention id="written_ni11.3" variable="s" concept="she" />
        <implicitrole id="written_ni11.3" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <mention id="written_ni11.4" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni11.1" variable="j" concept="job" />
        <implicitrole id="written_ni11.2" parentvariable="i" parentconcept="interview-01" argument="ARG2" />
        <implicitrole id="written_ni11.3" parentvariable="o" parentconcept="offer-01" argument="ARG1" />
        <implicitrole id="written_ni11.4" parentvariable="s" parentconcept="start-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni11.1" variable="c" concept="company" />
        <implicitrole id="written_ni11.1" parentvariable="a" parentconcept="apply-01" argument="ARG2" />
        <implicitrole id="written_ni11.2" parentvariable="i" parentconcept="interview-01" argument="ARG0" />
        <mention id="written_ni11.3" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni11.3" variable="o" concept="offer-01" />
        <implicitrole id="written_ni11.3" parentvariable="a3" parentconcept="accept-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
