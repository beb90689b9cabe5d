<document>
  <sentences docid="written_qc79">
    <amr id="written_qc79.1" order="1" />
    <amr id="written_qc79.2" order="2" />
    <amr id="written_qc79.3" order="3" />
    <amr id="written_qc79.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc79.1" variable="p" concept="person" />
        <mention id="written_qc79.2" variable="h2" concept="he" />
        <mention id="written_qc79.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc79.1" variable="w" concept="watch" />
        <mention id="written_qc79.2" variable="i" concept="it" />
        <mention id="written_qc79.3" variable="i" concept="it" />
        <mention id="written_qc79.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_qc79.1" parentvariable="i" parentconcept="inherit-01" argument="ARG2" />
        <mention id="written_qc79.2" variable="p" concept="person" />
        <mention id="written_qc79.3" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
