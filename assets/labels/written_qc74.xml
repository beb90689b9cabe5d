<document>
  <sentences docid="written_qc74">
    <amr id="written_qc74.1" order="1" />
    <amr id="written_qc74.2" order="2" />
    <amr id="written_qc74.3" order="3" />
    <amr id="written_qc74.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc74.1" variable="c" concept="country" />
        <mention id="written_qc74.2" variable="t" concept="they" />
        <implicitrole id="written_qc74.2" parentvariable="w" parentconcept="win-01" argument="ARG0" />
        <mention id="written_qc74.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc74.1" variable="c2" concept="country" />
        <mention id="written_qc74.4" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc74.1" variable="b" concept="beat-03" />
        <mention id="written_qc74.2" variable="w" concept="win-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qc74.2" variable="f" concept="final" />
        <implicitrole id="written_qc74.3" parentvariable="p" parentconcept="play-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
