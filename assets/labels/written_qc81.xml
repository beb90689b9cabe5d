<document>
  <sentences docid="written_qc81">
    <amr id="written_qc81.1" order="1" />
    <amr id="written_qc81.2" order="2" />
    <amr id="written_qc81.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc81.1" variable="p" concept="person" />
        <implicitrole id="written_qc81.1" parentvariable="r" parentconcept="raise-01" argument="ARG5" />
        <mention id="written_qc81.2" variable="s" concept="she" />
        <mention id="written_qc81.3" variable="s" concept="she" />
        <implicitrole id="written_qc81.3" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc81.1" variable="r" concept="raise-01" />
        <implicitrole id="written_qc81.2" parentvariable="a" parentconcept="agree-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_qc81.1" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_qc81.2" variable="p" concept="person" />
        <mention id="written_qc81.3" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
