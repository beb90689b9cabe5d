<document>
  <sentences docid="written_qc60">
    <amr id="written_qc60.1" order="1" />
    <amr id="written_qc60.2" order="2" />
    <amr id="written_qc60.3" order="3" />
    <amr id="written_qc60.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc60.1" variable="p" concept="person" />
        <mention id="written_qc60.2" variable="s" concept="she" />
        <implicitrole id="written_qc60.3" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_qc60.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc60.1" variable="b" concept="bar" />
        <implicitrole id="written_qc60.3" parentvariable="o" parentconcept="own-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc60.1" variable="w" concept="work-01" />
        <mention id="written_qc60.2" variable="j" concept="job" />
        <implicitrole id="written_qc60.4" parentvariable="q" parentconcept="quit-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
