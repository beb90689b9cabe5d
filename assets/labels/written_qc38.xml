<document>
  <sentences docid="written_qc38">
    <amr id="written_qc38.1" order="1" />
    <amr id="written_qc38.2" order="2" />
    <amr id="written_qc38.3" order="3" />
    <amr id="written_qc38.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc38.1" variable="h2" concept="he" />
        <mention id="written_qc38.1" variable="y" concept="you" />
        <implicitrole id="written_qc38.1" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_qc38.2" variable="p" concept="person" />
        <mention id="written_qc38.3" variable="y" concept="you" />
        <mention id="written_qc38.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc38.1" variable="p" concept="person" />
        <mention id="written_qc38.3" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
