<document>
  <sentences docid="written_qc82">
    <amr id="written_qc82.1" order="1" />
    <amr id="written_qc82.2" order="2" />
    <amr id="written_qc82.3" order="3" />
    <amr id="written_qc82.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc82.1" variable="w" concept="woman" />
        <mention id="written_qc82.2" variable="s" concept="she" />
        <implicitrole id="written_qc82.2" parentvariable="t" parentconcept="take-01" argument="ARG2" />
        <implicitrole id="written_qc82.3" parentvariable="a" parentconcept="attack-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_qc82.1" parentvariable="r" parentconcept="rob-01" argument="ARG2" />
        <mention id="written_qc82.2" variable="p" concept="purse" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_qc82.1" parentvariable="r" parentconcept="rob-01" argument="ARG0" />
        <implicitrole id="written_qc82.2" parentvariable="t" parentconcept="take-01" argument="ARG0" />
        <mention id="written_qc82.3" variable="p" concept="person" />
        <mention id="written_qc82.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
