<document>
  <sentences docid="written_qc51">
    <amr id="written_qc51.1" order="1" />
    <amr id="written_qc51.2" order="2" />
    <amr id="written_qc51.3" order="3" />
    <amr id="written_qc51.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc51.1" variable="p" concept="person" />
        <mention id="written_qc51.3" variable="h" concept="he" />
        <implicitrole id="written_qc51.4" parentvariable="m" parentconcept="mistake-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc51.1" variable="j" concept="joke-01" />
        <implicitrole id="written_qc51.2" parentvariable="l" parentconcept="laugh-01" argument="ARG2" />
        <mention id="written_qc51.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qc51.3" variable="t" concept="tell-01" />
        <mention id="written_qc51.4" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
