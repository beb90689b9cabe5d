<document>
  <sentences docid="written_435">
    <amr id="written_435.1" order="1" />
    <amr id="written_435.2" order="2" />
    <amr id="written_435.3" order="3" />
    <amr id="written_435.4" order="4" />
    <amr id="written_435.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_435.1" variable="c" concept="company" />
        <mention id="written_435.3" variable="t" concept="they" />
        <mention id="written_435.4" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_435.1" variable="i" concept="i" />
        <mention id="written_435.2" variable="i" concept="i" />
        <implicitrole id="written_435.3" parentvariable="c" parentconcept="call-02" argument="ARG1" />
        <mention id="written_435.4" variable="y" concept="you" />
        <mention id="written_435.5" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_435.1" variable="j" concept="job" />
        <implicitrole id="written_435.2" parentvariable="d" parentconcept="decline-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_435.3" variable="p" concept="person" />
        <mention id="written_435.4" variable="s2" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
