<document>
  <sentences docid="written_qc86">
    <amr id="written_qc86.1" order="1" />
    <amr id="written_qc86.2" order="2" />
    <amr id="written_qc86.3" order="3" />
    <amr id="written_qc86.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc86.1" variable="p" concept="person" />
        <mention id="written_qc86.2" variable="h2" concept="he" />
        <mention id="written_qc86.4" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc86.1" variable="w" concept="we" />
        <mention id="written_qc86.4" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc86.2" variable="p" concept="person" />
        <mention id="written_qc86.3" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
