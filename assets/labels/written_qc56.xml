<document>
  <sentences docid="written_qc56">
    <amr id="written_qc56.1" order="1" />
    <amr id="written_qc56.2" order="2" />
    <amr id="written_qc56.3" order="3" />
    <amr id="written_qc56.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc56.1" variable="p" concept="person" />
        <mention id="written_qc56.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc56.1" variable="p2" concept="person" />
        <mention id="written_qc56.2" variable="s" concept="she" />
        <mention id="written_qc56.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc56.1" variable="i" concept="invite-01" />
        <implicitrole id="written_qc56.2" parentvariable="d" parentconcept="decline-02" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
