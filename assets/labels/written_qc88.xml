<document>
  <sentences docid="written_qc88">
    <amr id="written_qc88.1" order="1" />
    <amr id="written_qc88.2" order="2" />
    <amr id="written_qc88.3" order="3" />
    <amr id="written_qc88.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc88.1" variable="p" concept="person" />
        <mention id="written_qc88.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc88.1" variable="w2" concept="window" />
        <mention id="written_qc88.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc88.2" variable="p" concept="person" />
        <mention id="written_qc88.3" variable="h" concept="he" />
        <implicitrole id="written_qc88.4" parentvariable="g" parentconcept="give-in-09" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
