<document>
  <sentences docid="written_qc35">
    <amr id="written_qc35.1" order="1" />
    <amr id="written_qc35.2" order="2" />
    <amr id="written_qc35.3" order="3" />
    <amr id="written_qc35.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc35.1" variable="p" concept="person" />
        <mention id="written_qc35.2" variable="s" concept="she" />
        <mention id="written_qc35.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc35.1" variable="p2" concept="person" />
        <mention id="written_qc35.2" variable="p" concept="person" />
        <mention id="written_qc35.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc35.3" variable="h" concept="horse" />
        <mention id="written_qc35.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
