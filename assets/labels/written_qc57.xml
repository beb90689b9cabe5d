<document>
  <sentences docid="written_qc57">
    <amr id="written_qc57.1" order="1" />
    <amr id="written_qc57.2" order="2" />
    <amr id="written_qc57.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc57.1" variable="m" concept="museum" />
        <mention id="written_qc57.2" variable="i" concept="it" />
        <implicitrole id="written_qc57.3" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
