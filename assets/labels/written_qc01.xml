<document>
  <sentences docid="written_qc01">
    <amr id="written_qc01.1" order="1" />
    <amr id="written_qc01.2" order="2" />
    <amr id="written_qc01.3" order="3" />
    <amr id="written_qc01.4" order="4" />
    <amr id="written_qc01.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc01.1" variable="p" concept="person" />
        <mention id="written_qc01.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc01.1" variable="b" concept="bookshop" />
        <mention id="written_qc01.4" variable="s2" concept="shop" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc01.2" variable="p" concept="person" />
        <mention id="written_qc01.3" variable="s" concept="she" />
        <mention id="written_qc01.4" variable="s" concept="she" />
        <mention id="written_qc01.5" variable="s2" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
