<document>
  <sentences docid="written_qc09">
    <amr id="written_qc09.1" order="1" />
    <amr id="written_qc09.2" order="2" />
    <amr id="written_qc09.3" order="3" />
    <amr id="written_qc09.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc09.1" variable="t" concept="tree" />
        <mention id="written_qc09.2" variable="i" concept="it" />
        <implicitrole id="written_qc09.3" parentvariable="c" parentconcept="crush-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc09.1" variable="s" concept="shed" />
        <mention id="written_qc09.3" variable="s" concept="shed" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc09.3" variable="c" concept="crush-01" />
        <mention id="written_qc09.4" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
