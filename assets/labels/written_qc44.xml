<document>
  <sentences docid="written_qc44">
    <amr id="written_qc44.1" order="1" />
    <amr id="written_qc44.2" order="2" />
    <amr id="written_qc44.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc44.1" variable="m" concept="marsh" />
        <implicitrole id="written_qc44.1" parentvariable="d" parentconcept="drain-01" argument="ARG1" />
        <mention id="written_qc44.3" variable="l" concept="land" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc44.1" variable="b" concept="bird" />
        <mention id="written_qc44.2" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
