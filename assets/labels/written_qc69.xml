<document>
  <sentences docid="written_qc69">
    <amr id="written_qc69.1" order="1" />
    <amr id="written_qc69.2" order="2" />
    <amr id="written_qc69.3" order="3" />
    <amr id="written_qc69.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc69.1" variable="p" concept="postman" />
        <mention id="written_qc69.2" variable="y" concept="you" />
        <mention id="written_qc69.4" variable="p" concept="postman" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc69.1" variable="y" concept="you" />
        <implicitrole id="written_qc69.1" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_qc69.2" variable="p" concept="person" />
        <mention id="written_qc69.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc69.1" variable="t" concept="that" />
        <mention id="written_qc69.2" variable="h2" concept="he" />
        <mention id="written_qc69.3" variable="d" concept="dog" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
