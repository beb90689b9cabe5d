<document>
  <sentences docid="written_qc80">
    <amr id="written_qc80.1" order="1" />
    <amr id="written_qc80.2" order="2" />
    <amr id="written_qc80.3" order="3" />
    <amr id="written_qc80.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc80.1" variable="o" concept="organization" />
        <mention id="written_qc80.3" variable="c" concept="charity" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc80.1" variable="t" concept="tent" />
        <mention id="written_qc80.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc80.1" variable="r" concept="region" />
        <implicitrole id="written_qc80.2" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
        <implicitrole id="written_qc80.3" parentvariable="s" parentconcept="send-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qc80.3" variable="d" concept="doctor" />
        <mention id="written_qc80.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
