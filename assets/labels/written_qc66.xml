<document>
  <sentences docid="written_qc66">
    <amr id="written_qc66.1" order="1" />
    <amr id="written_qc66.2" order="2" />
    <amr id="written_qc66.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc66.1" variable="v" concept="vaccine" />
        <mention id="written_qc66.2" variable="t" concept="they" />
        <mention id="written_qc66.3" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
