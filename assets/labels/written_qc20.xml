<document>
  <sentences docid="written_qc20">
    <amr id="written_qc20.1" order="1" />
    <amr id="written_qc20.2" order="2" />
    <amr id="written_qc20.3" order="3" />
    <amr id="written_qc20.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc20.1" variable="r" concept="rice" />
        <mention id="written_qc20.2" variable="i" concept="it" />
        <implicitrole id="written_qc20.4" parentvariable="c" parentconcept="cook-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc20.2" variable="p2" concept="pot" />
        <implicitrole id="written_qc20.3" parentvariable="c" parentconcept="cover-02" argument="ARG1" />
        <implicitrole id="written_qc20.3" parentvariable="a2" parentconcept="add-02" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
