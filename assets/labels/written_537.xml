<document>
  <sentences docid="written_537">
    <amr id="written_537.1" order="1" />
    <amr id="written_537.2" order="2" />
    <amr id="written_537.3" order="3" />
    <amr id="written_537.4" order="4" />
    <amr id="written_537.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_537.1" variable="p" concept="probe-01" />
        <mention id="written_537.2" variable="i" concept="it" />
        <implicitrole id="written_537.3" parentvariable="a2" parentconcept="arrive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_537.1" variable="p2" concept="planet" />
        <implicitrole id="written_537.3" parentvariable="a2" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_537.1" variable="r" concept="reach-01" />
        <mention id="written_537.3" variable="a2" concept="arrive-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_537.2" variable="d" concept="drill" />
        <mention id="written_537.3" variable="d" concept="drill-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_537.3" variable="f" concept="fail-01" />
        <mention id="written_537.4" variable="f" concept="fail-01" />
        <mention id="written_537.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_537.4" variable="w" concept="we" />
        <mention id="written_537.5" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_537.4" variable="a" concept="analyze-01" />
        <implicitrole id="written_537.5" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
