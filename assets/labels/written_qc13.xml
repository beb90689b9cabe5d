<document>
  <sentences docid="written_qc13">
    <amr id="written_qc13.1" order="1" speaker="Boss" />
    <amr id="written_qc13.2" order="2" speaker="Eli" />
    <amr id="written_qc13.3" order="3" speaker="Boss" />
    <amr id="written_qc13.4" order="4" speaker="Eli" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc13.1" variable="r" concept="report-01" />
        <mention id="written_qc13.2" variable="i2" concept="it" />
        <mention id="written_qc13.3" variable="i2" concept="it" />
        <implicitrole id="written_qc13.4" parentvariable="s" parentconcept="send-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc13.2" variable="i" concept="i" />
        <mention id="written_qc13.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc13.2" variable="y" concept="you" />
        <mention id="written_qc13.3" variable="i" concept="i" />
        <implicitrole id="written_qc13.4" parentvariable="s" parentconcept="send-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
