<document>
  <sentences docid="written_qc58">
    <amr id="written_qc58.1" order="1" />
    <amr id="written_qc58.2" order="2" />
    <amr id="written_qc58.3" order="3" />
    <amr id="written_qc58.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc58.1" variable="a" concept="and" />
        <mention id="written_qc58.2" variable="t2" concept="they" />
        <mention id="written_qc58.4" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc58.1" variable="p3" concept="podcast" />
        <implicitrole id="written_qc58.3" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc58.3" variable="l" concept="listen-01" />
        <mention id="written_qc58.4" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
