<document>
  <sentences docid="written_qc23">
    <amr id="written_qc23.1" order="1" />
    <amr id="written_qc23.2" order="2" />
    <amr id="written_qc23.3" order="3" />
    <amr id="written_qc23.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc23.1" variable="p2" concept="person" />
        <mention id="written_qc23.2" variable="t" concept="they" />
        <mention id="written_qc23.3" variable="m" concept="man" />
        <mention id="written_qc23.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
