<document>
  <sentences docid="written_qc89">
    <amr id="written_qc89.1" order="1" />
    <amr id="written_qc89.2" order="2" />
    <amr id="written_qc89.3" order="3" />
    <amr id="written_qc89.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc89.1" variable="t" concept="treaty" />
        <mention id="written_qc89.2" variable="i" concept="it" />
        <implicitrole id="written_qc89.3" parentvariable="s" parentconcept="sign-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc89.2" variable="p" concept="person" />
        <mention id="written_qc89.3" variable="h" concept="he" />
        <mention id="written_qc89.4" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc89.3" variable="s" concept="sign-01" />
        <implicitrole id="written_qc89.4" parentvariable="f" parentconcept="furious-02" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
