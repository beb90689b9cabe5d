<document>
  <sentences docid="written_qc55">
    <amr id="written_qc55.1" order="1" />
    <amr id="written_qc55.2" order="2" />
    <amr id="written_qc55.3" order="3" />
    <amr id="written_qc55.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc55.1" variable="r" concept="ring" />
        <mention id="written_qc55.2" variable="i" concept="it" />
        <mention id="written_qc55.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc55.2" variable="f2" concept="fisherman" />
        <mention id="written_qc55.3" variable="h" concept="he" />
        <mention id="written_qc55.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc55.3" variable="b" concept="bring-01" />
        <implicitrole id="written_qc55.4" parentvariable="r" parentconcept="reward-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
