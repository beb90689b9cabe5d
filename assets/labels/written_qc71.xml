<document>
  <sentences docid="written_qc71">
    <amr id="written_qc71.1" order="1" />
    <amr id="written_qc71.2" order="2" />
    <amr id="written_qc71.3" order="3" />
    <amr id="written_qc71.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc71.2" variable="v" concept="village" />
        <implicitrole id="written_qc71.3" parentvariable="r" parentconcept="return-01" argument="ARG4" />
        <implicitrole id="written_qc71.3" parentvariable="r2" parentconcept="reside-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_qc71.2" parentvariable="e" parentconcept="evacuate-01" argument="ARG2" />
        <mention id="written_qc71.3" variable="p" concept="person" />
        <mention id="written_qc71.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
