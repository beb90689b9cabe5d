<document>
  <sentences docid="written_qc08">
    <amr id="written_qc08.1" order="1" />
    <amr id="written_qc08.2" order="2" />
    <amr id="written_qc08.3" order="3" />
    <amr id="written_qc08.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc08.1" variable="p" concept="person" />
        <mention id="written_qc08.2" variable="y" concept="you" />
        <mention id="written_qc08.4" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc08.2" variable="w" concept="we" />
        <implicitrole id="written_qc08.2" parentvariable="a" parentconcept="apply-01" argument="ARG2" />
        <mention id="written_qc08.4" variable="w" concept="we" />
        <implicitrole id="written_qc08.4" parentvariable="a" parentconcept="apply-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc08.2" variable="a" concept="apply-01" />
        <mention id="written_qc08.3" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
