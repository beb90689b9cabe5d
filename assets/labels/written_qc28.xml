<document>
  <sentences docid="written_qc28">
    <amr id="written_qc28.1" order="1" />
    <amr id="written_qc28.2" order="2" />
    <amr id="written_qc28.3" order="3" />
    <amr id="written_qc28.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc28.1" variable="j" concept="jazz" />
        <mention id="written_qc28.2" variable="i2" concept="it" />
        <mention id="written_qc28.3" variable="i2" concept="it" />
        <mention id="written_qc28.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc28.1" variable="y" concept="you" />
        <mention id="written_qc28.2" variable="i" concept="i" />
        <mention id="written_qc28.3" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc28.3" variable="p2" concept="person" />
        <mention id="written_qc28.4" variable="s2" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
