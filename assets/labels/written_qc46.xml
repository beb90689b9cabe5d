<document>
  <sentences docid="written_qc46">
    <amr id="written_qc46.1" order="1" speaker="Guest" />
    <amr id="written_qc46.2" order="2" speaker="Clerk" />
    <amr id="written_qc46.3" order="3" speaker="Guest" />
    <amr id="written_qc46.4" order="4" speaker="Clerk" />
    <amr id="written_qc46.5" order="5" speaker="Guest" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc46.1" variable="i" concept="i" />
        <mention id="written_qc46.2" variable="y" concept="you" />
        <mention id="written_qc46.4" variable="y" concept="you" />
        <mention id="written_qc46.5" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc46.1" variable="r" concept="reserve-01" />
        <implicitrole id="written_qc46.4" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
        <implicitrole id="written_qc46.5" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc46.2" variable="p2" concept="passport" />
        <mention id="written_qc46.3" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
