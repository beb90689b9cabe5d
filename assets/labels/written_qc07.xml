<document>
  <sentences docid="written_qc07">
    <amr id="written_qc07.1" order="1" />
    <amr id="written_qc07.2" order="2" />
    <amr id="written_qc07.3" order="3" />
    <amr id="written_qc07.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc07.1" variable="p" concept="person" />
        <mention id="written_qc07.2" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc07.1" variable="y" concept="you" />
        <mention id="written_qc07.2" variable="p" concept="person" />
        <mention id="written_qc07.4" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc07.2" variable="k" concept="know-02" />
        <mention id="written_qc07.3" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
