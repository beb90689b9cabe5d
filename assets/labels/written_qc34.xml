<document>
  <sentences docid="written_qc34">
    <amr id="written_qc34.1" order="1" />
    <amr id="written_qc34.2" order="2" />
    <amr id="written_qc34.3" order="3" />
    <amr id="written_qc34.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc34.1" variable="c" concept="company" />
        <implicitrole id="written_qc34.1" parentvariable="s" parentconcept="sue-02" argument="ARG1" />
        <mention id="written_qc34.2" variable="i" concept="it" />
        <mention id="written_qc34.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc34.3" variable="p" concept="person" />
        <mention id="written_qc34.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
