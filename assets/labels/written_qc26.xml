<document>
  <sentences docid="written_qc26">
    <amr id="written_qc26.1" order="1" />
    <amr id="written_qc26.2" order="2" />
    <amr id="written_qc26.3" order="3" />
    <amr id="written_qc26.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc26.1" variable="p2" concept="person" />
        <mention id="written_qc26.2" variable="p" concept="person" />
        <mention id="written_qc26.3" variable="s" concept="she" />
        <mention id="written_qc26.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_qc26.1" parentvariable="w" parentconcept="write-01" argument="ARG1" />
        <implicitrole id="written_qc26.2" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
        <mention id="written_qc26.4" variable="l" concept="letter" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
