<document>
  <sentences docid="written_450">
    <amr id="written_450.1" order="1" />
    <amr id="written_450.2" order="2" />
    <amr id="written_450.3" order="3" />
    <amr id="written_450.4" order="4" />
    <amr id="written_450.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_450.1" variable="c" concept="company" />
        <implicitrole id="written_450.2" parentvariable="f" parentconcept="file-01" argument="ARG2" />
        <implicitrole id="written_450.3" parentvariable="r" parentconcept="reject-01" argument="ARG0" />
        <mention id="written_450.4" variable="a" concept="airline" />
        <mention id="written_450.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_450.1" variable="s" concept="suitcase" />
        <mention id="written_450.4" variable="b" concept="bag" />
        <mention id="written_450.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_450.1" variable="i" concept="i" />
        <mention id="written_450.2" variable="i" concept="i" />
        <mention id="written_450.5" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_450.2" variable="c" concept="claim-01" />
        <mention id="written_450.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_450.3" variable="r" concept="reject-01" />
        <implicitrole id="written_450.3" parentvariable="e" parentconcept="explain-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
