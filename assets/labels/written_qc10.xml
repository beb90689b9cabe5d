<document>
  <sentences docid="written_qc10">
    <amr id="written_qc10.1" order="1" />
    <amr id="written_qc10.2" order="2" />
    <amr id="written_qc10.3" order="3" />
    <amr id="written_qc10.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc10.1" variable="p" concept="person" />
        <mention id="written_qc10.3" variable="h" concept="he" />
        <implicitrole id="written_qc10.4" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc10.1" variable="p2" concept="person" />
        <implicitrole id="written_qc10.3" parentvariable="r" parentconcept="return-02" argument="ARG2" />
        <mention id="written_qc10.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc10.1" variable="d" concept="drill" />
        <mention id="written_qc10.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qc10.1" variable="b" concept="borrow-01" />
        <mention id="written_qc10.2" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
