<document>
  <sentences docid="written_qc06">
    <amr id="written_qc06.1" order="1" />
    <amr id="written_qc06.2" order="2" />
    <amr id="written_qc06.3" order="3" />
    <amr id="written_qc06.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc06.1" variable="p" concept="person" />
        <mention id="written_qc06.3" variable="s" concept="she" />
        <mention id="written_qc06.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc06.1" variable="s" concept="school" />
        <implicitrole id="written_qc06.3" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
