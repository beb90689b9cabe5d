<document>
  <sentences docid="written_442">
    <amr id="written_442.1" order="1" />
    <amr id="written_442.2" order="2" />
    <amr id="written_442.3" order="3" />
    <amr id="written_442.4" order="4" />
    <amr id="written_442.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_442.1" variable="p" concept="person" />
        <implicitrole id="written_442.3" parentvariable="s" parentconcept="sell-01" argument="ARG2" />
        <mention id="written_442.4" variable="t" concept="they" />
        <mention id="written_442.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_442.1" variable="c" concept="cottage" />
        <implicitrole id="written_442.3" parentvariable="s" parentconcept="sell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_442.1" parentvariable="b" parentconcept="buy-01" argument="ARG2" />
        <mention id="written_442.3" variable="p" concept="person" />
        <implicitrole id="written_442.4" parentvariable="s" parentconcept="sue-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_442.2" variable="l" concept="leak-01" />
        <mention id="written_442.3" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_442.4" variable="s" concept="sue-02" />
        <implicitrole id="written_442.5" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
