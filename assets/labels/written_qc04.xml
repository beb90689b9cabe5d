<document>
  <sentences docid="written_qc04">
    <amr id="written_qc04.1" order="1" />
    <amr id="written_qc04.2" order="2" />
    <amr id="written_qc04.3" order="3" />
    <amr id="written_qc04.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc04.1" variable="c" concept="company" />
        <mention id="written_qc04.3" variable="p" concept="person" />
        <mention id="written_qc04.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc04.1" variable="j" concept="jet" />
        <mention id="written_qc04.2" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
