<document>
  <sentences docid="written_qc67">
    <amr id="written_qc67.1" order="1" />
    <amr id="written_qc67.2" order="2" />
    <amr id="written_qc67.3" order="3" />
    <amr id="written_qc67.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc67.1" variable="i" concept="i" />
        <mention id="written_qc67.3" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc67.1" variable="s" concept="shelf" />
        <mention id="written_qc67.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc67.1" variable="c" concept="cup" />
        <implicitrole id="written_qc67.3" parentvariable="r" parentconcept="reach-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qc67.3" variable="p2" concept="person" />
        <mention id="written_qc67.4" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
