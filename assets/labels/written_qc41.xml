<document>
  <sentences docid="written_qc41">
    <amr id="written_qc41.1" order="1" />
    <amr id="written_qc41.2" order="2" />
    <amr id="written_qc41.3" order="3" />
    <amr id="written_qc41.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc41.1" variable="p" concept="person" />
        <mention id="written_qc41.2" variable="t" concept="they" />
        <implicitrole id="written_qc41.3" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc41.1" variable="p2" concept="person" />
        <mention id="written_qc41.3" variable="s" concept="she" />
        <mention id="written_qc41.4" variable="s2" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
