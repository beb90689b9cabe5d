<document>
  <sentences docid="written_fd24">
    <amr id="written_fd24.1" order="1" />
    <amr id="written_fd24.2" order="2" />
    <amr id="written_fd24.3" order="3" />
    <amr id="written_fd24.4" order="4" />
    <amr id="written_fd24.5" order="5" />
    <amr id="written_fd24.6" order="6" />
    <amr id="written_fd24.7" order="7" />
    <amr id="written_fd24.8" order="8" />
    <amr id="written_fd24.9" order="9" />
    <amr id="written_fd24.10" order="10" />
    <amr id="written_fd24.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd24.1" variable="e" concept="embargo-01" />
        <mention id="written_fd24.10" variable="p3" concept="policy-01" />
        <mention id="written_fd24.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd24.1" variable="c" concept="country" />
        <mention id="written_fd24.5" variable="t" concept="there" />
        <implicitrole id="written_fd24.7" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <mention id="written_fd24.9" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd24.1" variable="p" concept="person" />
        <mention id="written_fd24.4" variable="t2" concept="they" />
        <mention id="written_fd24.5" variable="p" concept="person" />
        <mention id="written_fd24.6" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_fd24.1" parentvariable="e" parentconcept="embargo-01" argument="ARG0" />
        <mention id="written_fd24.2" variable="w" concept="we" />
        <mention id="written_fd24.10" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd24.3" variable="h" concept="have-03" />
        <mention id="written_fd24.3" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd24.4" variable="a" concept="and" />
        <mention id="written_fd24.5" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd24.8" variable="p" concept="person" />
        <implicitrole id="written_fd24.8" parentvariable="p2" parentconcept="pay-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
