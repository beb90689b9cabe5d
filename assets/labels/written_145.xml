<document>
  <sentences docid="written_145">
    <amr id="written_145.1" order="1" />
    <amr id="written_145.2" order="2" />
    <amr id="written_145.3" order="3" />
    <amr id="written_145.4" order="4" />
    <amr id="written_145.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_145.1" variable="a" concept="and" />
        <mention id="written_145.3" variable="w" concept="we" />
        <mention id="written_145.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_145.1" variable="p" concept="person" />
        <mention id="written_145.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_145.1" variable="p2" concept="person" />
        <mention id="written_145.3" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_145.1" variable="c" concept="cave" />
        <implicitrole id="written_145.2" parentvariable="d" parentconcept="dark-02" argument="ARG1" />
        <implicitrole id="written_145.5" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
