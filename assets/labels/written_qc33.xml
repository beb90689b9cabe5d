<document>
  <sentences docid="written_qc33">
    <amr id="written_qc33.1" order="1" />
    <amr id="written_qc33.2" order="2" />
    <amr id="written_qc33.3" order="3" />
    <amr id="written_qc33.4" order="4" />
    <amr id="written_qc33.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc33.1" variable="p" concept="person" />
        <mention id="written_qc33.4" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_qc33.1" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_qc33.2" variable="i" concept="i" />
        <mention id="written_qc33.4" variable="i" concept="i" />
        <mention id="written_qc33.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc33.2" variable="p" concept="person" />
        <mention id="written_qc33.3" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
