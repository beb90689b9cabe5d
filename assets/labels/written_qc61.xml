<document>
  <sentences docid="written_qc61">
    <amr id="written_qc61.1" order="1" />
    <amr id="written_qc61.2" order="2" />
    <amr id="written_qc61.3" order="3" />
    <amr id="written_qc61.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc61.1" variable="t2" concept="test-01" />
        <mention id="written_qc61.2" variable="t2" concept="they" />
        <implicitrole id="written_qc61.4" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_qc61.1" parentvariable="h" parentconcept="hand-out-03" argument="ARG2" />
        <mention id="written_qc61.2" variable="p" concept="pupil" />
        <mention id="written_qc61.3" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
