<document>
  <sentences docid="written_qc11">
    <amr id="written_qc11.1" order="1" />
    <amr id="written_qc11.2" order="2" />
    <amr id="written_qc11.3" order="3" />
    <amr id="written_qc11.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc11.1" variable="p" concept="person" />
        <mention id="written_qc11.2" variable="s" concept="she" />
        <mention id="written_qc11.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc11.2" variable="p3" concept="person" />
        <mention id="written_qc11.3" variable="s" concept="she" />
        <mention id="written_qc11.4" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
