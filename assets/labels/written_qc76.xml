<document>
  <sentences docid="written_qc76">
    <amr id="written_qc76.1" order="1" speaker="Ana" />
    <amr id="written_qc76.2" order="2" speaker="Ana" />
    <amr id="written_qc76.3" order="3" speaker="Theo" />
    <amr id="written_qc76.4" order="4" speaker="Ana" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc76.1" variable="w" concept="we" />
        <mention id="written_qc76.4" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc76.1" variable="b3" concept="beach" />
        <implicitrole id="written_qc76.2" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc76.2" variable="y" concept="you" />
        <mention id="written_qc76.3" variable="i" concept="i" />
        <mention id="written_qc76.4" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qc76.2" variable="c" concept="come-01" />
        <implicitrole id="written_qc76.3" parentvariable="p" parentconcept="possible-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
