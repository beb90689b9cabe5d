<document>
  <sentences docid="written_qc83">
    <amr id="written_qc83.1" order="1" />
    <amr id="written_qc83.2" order="2" />
    <amr id="written_qc83.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc83.2" variable="r" concept="radio" />
        <mention id="written_qc83.3" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
