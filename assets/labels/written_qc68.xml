<document>
  <sentences docid="written_qc68">
    <amr id="written_qc68.1" order="1" />
    <amr id="written_qc68.2" order="2" />
    <amr id="written_qc68.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="written_qc68.1" parentvariable="s" parentconcept="sing-01" argument="ARG1" />
        <mention id="written_qc68.3" variable="s2" concept="song" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc68.2" variable="b" concept="bride" />
        <mention id="written_qc68.3" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
