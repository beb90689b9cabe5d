<document>
  <sentences docid="written_529">
    <amr id="written_529.1" order="1" />
    <amr id="written_529.2" order="2" />
    <amr id="written_529.3" order="3" />
    <amr id="written_529.4" order="4" />
    <amr id="written_529.5" order="5" />
    <amr id="written_529.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_529.1" variable="t" concept="tenant" />
        <mention id="written_529.4" variable="t2" concept="tenant" />
        <mention id="written_529.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_529.1" variable="l" concept="leak-01" />
        <mention id="written_529.2" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_529.1" parentvariable="r" parentconcept="report-01" argument="ARG2" />
        <mention id="written_529.2" variable="l" concept="landlord" />
        <implicitrole id="written_529.5" parentvariable="d" parentconcept="demand-01" argument="ARG2" />
        <implicitrole id="written_529.5" parentvariable="c" parentconcept="compensate-01" argument="ARG0" />
        <mention id="written_529.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_529.3" variable="c" concept="collapse-01" />
        <mention id="written_529.4" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_529.5" variable="c" concept="compensate-01" />
        <implicitrole id="written_529.6" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
