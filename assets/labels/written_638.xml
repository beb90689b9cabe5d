<document>
  <sentences docid="written_638">
    <amr id="written_638.1" order="1" />
    <amr id="written_638.2" order="2" />
    <amr id="written_638.3" order="3" />
    <amr id="written_638.4" order="4" />
    <amr id="written_638.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_638.1" variable="p" concept="person" />
        <mention id="written_638.3" variable="p" concept="person" />
        <mention id="written_638.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_638.1" variable="c" concept="company" />
        <mention id="written_638.2" variable="c" concept="company" />
        <implicitrole id="written_638.3" parentvariable="w" parentconcept="win-01" argument="ARG4" />
        <mention id="written_638.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_638.1" variable="s" concept="sue-02" />
        <implicitrole id="written_638.3" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_638.4" variable="r" concept="resign-01" />
        <mention id="written_638.5" variable="r" concept="resign-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
