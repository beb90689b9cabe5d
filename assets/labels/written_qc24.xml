<document>
  <sentences docid="written_qc24">
    <amr id="written_qc24.1" order="1" />
    <amr id="written_qc24.2" order="2" />
    <amr id="written_qc24.3" order="3" />
    <amr id="written_qc24.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc24.1" variable="a" concept="and" />
        <mention id="written_qc24.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc24.1" variable="g" concept="gym" />
        <mention id="written_qc24.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc24.3" variable="g" concept="gym" />
        <mention id="written_qc24.4" variable="o" concept="one" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
