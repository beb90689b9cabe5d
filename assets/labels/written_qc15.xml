<document>
  <sentences docid="written_qc15">
    <amr id="written_qc15.1" order="1" />
    <amr id="written_qc15.2" order="2" />
    <amr id="written_qc15.3" order="3" />
    <amr id="written_qc15.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc15.1" variable="w" concept="wolf" />
        <mention id="written_qc15.2" variable="t" concept="they" />
        <mention id="written_qc15.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc15.3" variable="p" concept="person" />
        <mention id="written_qc15.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
