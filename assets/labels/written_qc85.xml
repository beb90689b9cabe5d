<document>
  <sentences docid="written_qc85">
    <amr id="written_qc85.1" order="1" />
    <amr id="written_qc85.2" order="2" />
    <amr id="written_qc85.3" order="3" />
    <amr id="written_qc85.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc85.1" variable="p" concept="person" />
        <mention id="written_qc85.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc85.1" variable="s" concept="speak-01" />
        <mention id="written_qc85.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_qc85.1" parentvariable="s" parentconcept="speak-01" argument="ARG2" />
        <mention id="written_qc85.3" variable="a" concept="audience" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qc85.3" variable="g" concept="grow-02" />
        <implicitrole id="written_qc85.4" parentvariable="n" parentconcept="notice-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
