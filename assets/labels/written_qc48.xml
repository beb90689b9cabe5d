<document>
  <sentences docid="written_qc48">
    <amr id="written_qc48.1" order="1" />
    <amr id="written_qc48.2" order="2" />
    <amr id="written_qc48.3" order="3" />
    <amr id="written_qc48.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc48.1" variable="m" concept="man" />
        <mention id="written_qc48.2" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc48.1" variable="s" concept="snake" />
        <mention id="written_qc48.3" variable="s" concept="snake" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc48.1" variable="b" concept="bite-01" />
        <mention id="written_qc48.4" variable="b" concept="bite" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
