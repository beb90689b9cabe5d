<document>
  <sentences docid="written_qc27">
    <amr id="written_qc27.1" order="1" />
    <amr id="written_qc27.2" order="2" />
    <amr id="written_qc27.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc27.1" variable="c" concept="company" />
        <mention id="written_qc27.3" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc27.1" variable="p" concept="person" />
        <mention id="written_qc27.2" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc27.1" variable="h" concept="hire-01" />
        <mention id="written_qc27.3" variable="m" concept="move-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
