<document>
  <sentences docid="written_qb83">
    <amr id="written_qb83.1" order="1" />
    <amr id="written_qb83.2" order="2" />
    <amr id="written_qb83.3" order="3" />
    <amr id="written_qb83.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb83.1" variable="t" concept="test-01" />
        <mention id="written_qb83.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb83.2" variable="i" concept="i" />
        <mention id="written_qb83.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb83.2" variable="c" concept="change-01" />
        <mention id="written_qb83.3" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qb83.3" variable="f" concept="fix-02" />
        <implicitrole id="written_qb83.4" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
