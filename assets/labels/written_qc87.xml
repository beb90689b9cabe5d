<document>
  <sentences docid="written_qc87">
    <amr id="written_qc87.1" order="1" />
    <amr id="written_qc87.2" order="2" />
    <amr id="written_qc87.3" order="3" />
    <amr id="written_qc87.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc87.1" variable="s" concept="scientist" />
        <mention id="written_qc87.3" variable="t" concept="they" />
        <mention id="written_qc87.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc87.1" variable="f" concept="frog" />
        <mention id="written_qc87.2" variable="i" concept="it" />
        <mention id="written_qc87.3" variable="s" concept="species" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc87.1" variable="d" concept="discover-01" />
        <mention id="written_qc87.4" variable="d" concept="discover-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
