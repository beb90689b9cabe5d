<document>
  <sentences docid="written_qc39">
    <amr id="written_qc39.1" order="1" />
    <amr id="written_qc39.2" order="2" />
    <amr id="written_qc39.3" order="3" />
    <amr id="written_qc39.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc39.1" variable="p" concept="person" />
        <mention id="written_qc39.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc39.1" variable="h" concept="house" />
        <implicitrole id="written_qc39.2" parentvariable="b" parentconcept="buy-01" argument="ARG1" />
        <implicitrole id="written_qc39.3" parentvariable="s" parentconcept="sell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc39.2" variable="o" concept="offer-01" />
        <implicitrole id="written_qc39.3" parentvariable="a" parentconcept="accept-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_qc39.2" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <mention id="written_qc39.3" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_qc39.2" variable="p" concept="person" />
        <implicitrole id="written_qc39.3" parentvariable="a" parentconcept="accept-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
