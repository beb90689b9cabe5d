<document>
  <sentences docid="written_508">
    <amr id="written_508.1" order="1" />
    <amr id="written_508.2" order="2" />
    <amr id="written_508.3" order="3" />
    <amr id="written_508.4" order="4" />
    <amr id="written_508.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_508.1" variable="b" concept="bat" />
        <mention id="written_508.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_508.3" variable="w" concept="we" />
        <mention id="written_508.5" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_508.3" variable="c" concept="colony" />
        <mention id="written_508.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_508.3" variable="c2" concept="cave" />
        <implicitrole id="written_508.4" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <implicitrole id="written_508.4" parentvariable="r" parentconcept="return-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_508.3" variable="r" concept="record-01" />
        <mention id="written_508.5" variable="r" concept="record-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
