<document>
  <sentences docid="written_qc03">
    <amr id="written_qc03.1" order="1" />
    <amr id="written_qc03.2" order="2" />
    <amr id="written_qc03.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc03.1" variable="p" concept="person" />
        <mention id="written_qc03.2" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc03.1" variable="b" concept="bill" />
        <implicitrole id="written_qc03.3" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc03.2" variable="p" concept="person" />
        <mention id="written_qc03.3" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
