<document>
  <sentences docid="written_qc16">
    <amr id="written_qc16.1" order="1" />
    <amr id="written_qc16.2" order="2" />
    <amr id="written_qc16.3" order="3" />
    <amr id="written_qc16.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc16.1" variable="p" concept="person" />
        <mention id="written_qc16.2" variable="s" concept="she" />
        <mention id="written_qc16.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc16.1" variable="c" concept="contest" />
        <implicitrole id="written_qc16.2" parentvariable="e" parentconcept="enter-01" argument="ARG1" />
        <implicitrole id="written_qc16.4" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc16.2" variable="p" concept="person" />
        <mention id="written_qc16.3" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
