<document>
  <sentences docid="written_qc30">
    <amr id="written_qc30.1" order="1" />
    <amr id="written_qc30.2" order="2" />
    <amr id="written_qc30.3" order="3" />
    <amr id="written_qc30.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc30.1" variable="p" concept="person" />
        <mention id="written_qc30.3" variable="p" concept="person" />
        <mention id="written_qc30.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc30.1" variable="f" concept="film" />
        <mention id="written_qc30.2" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
