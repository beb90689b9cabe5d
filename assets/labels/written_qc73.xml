<document>
  <sentences docid="written_qc73">
    <amr id="written_qc73.1" order="1" />
    <amr id="written_qc73.2" order="2" />
    <amr id="written_qc73.3" order="3" />
    <amr id="written_qc73.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc73.1" variable="p" concept="professor" />
        <mention id="written_qc73.3" variable="s" concept="she" />
        <implicitrole id="written_qc73.4" parentvariable="s" parentconcept="submit-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc73.1" variable="p2" concept="person" />
        <mention id="written_qc73.2" variable="h" concept="he" />
        <mention id="written_qc73.3" variable="h" concept="he" />
        <mention id="written_qc73.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
