<document>
  <sentences docid="written_qc49">
    <amr id="written_qc49.1" order="1" />
    <amr id="written_qc49.2" order="2" />
    <amr id="written_qc49.3" order="3" />
    <amr id="written_qc49.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc49.1" variable="p" concept="person" />
        <mention id="written_qc49.2" variable="s" concept="she" />
        <mention id="written_qc49.4" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc49.2" variable="b" concept="box" />
        <mention id="written_qc49.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc49.3" variable="p" concept="photo" />
        <mention id="written_qc49.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
