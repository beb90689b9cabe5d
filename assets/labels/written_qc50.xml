<document>
  <sentences docid="written_qc50">
    <amr id="written_qc50.1" order="1" />
    <amr id="written_qc50.2" order="2" />
    <amr id="written_qc50.3" order="3" />
    <amr id="written_qc50.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc50.1" variable="p" concept="political-party" />
        <mention id="written_qc50.3" variable="p" concept="party" />
        <mention id="written_qc50.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc50.1" variable="c2" concept="candidate" />
        <mention id="written_qc50.2" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
