<document>
  <sentences docid="written_qc90">
    <amr id="written_qc90.1" order="1" />
    <amr id="written_qc90.2" order="2" />
    <amr id="written_qc90.3" order="3" />
    <amr id="written_qc90.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc90.1" variable="p" concept="person" />
        <mention id="written_qc90.2" variable="s" concept="she" />
        <mention id="written_qc90.3" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc90.1" variable="y" concept="you" />
        <mention id="written_qc90.2" variable="y" concept="you" />
        <mention id="written_qc90.3" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc90.3" variable="o" concept="owe-01" />
        <mention id="written_qc90.4" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
