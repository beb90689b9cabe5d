<document>
  <sentences docid="written_qc19">
    <amr id="written_qc19.1" order="1" />
    <amr id="written_qc19.2" order="2" />
    <amr id="written_qc19.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc19.1" variable="p" concept="person" />
        <mention id="written_qc19.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc19.1" variable="p2" concept="parrot" />
        <mention id="written_qc19.2" variable="b" concept="bird" />
        <mention id="written_qc19.3" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
