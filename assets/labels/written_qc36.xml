<document>
  <sentences docid="written_qc36">
    <amr id="written_qc36.1" order="1" />
    <amr id="written_qc36.2" order="2" />
    <amr id="written_qc36.3" order="3" />
    <amr id="written_qc36.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc36.1" variable="c" concept="cat" />
        <mention id="written_qc36.3" variable="c2" concept="cat" />
        <mention id="written_qc36.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc36.1" variable="v" concept="vase" />
        <mention id="written_qc36.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc36.2" variable="b" concept="broke-23" />
        <implicitrole id="written_qc36.3" parentvariable="c" parentconcept="care-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
