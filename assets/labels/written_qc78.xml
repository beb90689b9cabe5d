<document>
  <sentences docid="written_qc78">
    <amr id="written_qc78.1" order="1" />
    <amr id="written_qc78.2" order="2" />
    <amr id="written_qc78.3" order="3" />
    <amr id="written_qc78.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc78.1" variable="p" concept="person" />
        <mention id="written_qc78.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc78.1" variable="m" concept="manuscript" />
        <mention id="written_qc78.2" variable="i" concept="it" />
        <mention id="written_qc78.3" variable="b" concept="book" />
        <mention id="written_qc78.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc78.1" variable="p2" concept="person" />
        <mention id="written_qc78.2" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
