<document>
  <sentences docid="written_qc43">
    <amr id="written_qc43.1" order="1" />
    <amr id="written_qc43.2" order="2" />
    <amr id="written_qc43.3" order="3" />
    <amr id="written_qc43.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc43.1" variable="a" concept="app" />
        <mention id="written_qc43.2" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc43.1" variable="c" concept="crash-01" />
        <mention id="written_qc43.4" variable="p" concept="problem" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc43.2" variable="r" concept="reinstall-01" />
        <mention id="written_qc43.3" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
