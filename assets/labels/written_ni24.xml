<document>
  <sentences docid="written_ni24">
    <amr id="written_ni24.1" order="1" />
    <amr id="written_ni24.2" order="2" />
    <amr id="written_ni24.3" order="3" />
    <amr id="written_ni24.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni24.1" variable="p" concept="person" />
        <implicitrole id="written_ni24.2" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <mention id="written_ni24.3" variable="p" concept="person" />
        <mention id="written_ni24.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni24.1" variable="p2" concept="person" />
        <mention id="written_ni24.2" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni24.1" variable="p3" concept="plant" />
        <mention id="written_ni24.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni24.1" variable="w" concept="water-01" />
        <mention id="written_ni24.2" variable="d" concept="do-02" />
        <implicitrole id="written_ni24.2" parentvariable="f" parentconcept="forget-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
