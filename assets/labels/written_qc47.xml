<document>
  <sentences docid="written_qc47">
    <amr id="written_qc47.1" order="1" />
    <amr id="written_qc47.2" order="2" />
    <amr id="written_qc47.3" order="3" />
    <amr id="written_qc47.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc47.1" variable="b2" concept="brother" />
        <mention id="written_qc47.2" variable="t2" concept="they" />
        <mention id="written_qc47.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc47.1" variable="g" concept="glider" />
        <mention id="written_qc47.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc47.3" variable="p" concept="plane" />
        <mention id="written_qc47.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
