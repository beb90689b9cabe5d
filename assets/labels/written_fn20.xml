<document>
  <sentences docid="written_fn20">
    <amr id="written_fn20.1" order="1" />
    <amr id="written_fn20.2" order="2" />
    <amr id="written_fn20.3" order="3" />
    <amr id="written_fn20.4" order="4" />
    <amr id="written_fn20.5" order="5" />
    <amr id="written_fn20.6" order="6" />
    <amr id="written_fn20.7" order="7" />
    <amr id="written_fn20.8" order="8" />
    <amr id="written_fn20.9" order="9" />
    <amr id="written_fn20.10" order="10" />
    <amr id="written_fn20.11" order="11" />
    <amr id="written_fn20.12" order="12" />
    <amr id="written_fn20.13" order="13" />
    <amr id="written_fn20.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fn20.1" variable="i" concept="i" />
        <mention id="written_fn20.2" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fn20.1" variable="r" concept="repeal-01" />
        <mention id="written_fn20.2" variable="i2" concept="it" />
        <implicitrole id="written_fn20.2" parentvariable="r" parentconcept="read-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fn20.1" variable="o" concept="ordinal-entity" />
        <mention id="written_fn20.7" variable="a2" concept="amend-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fn20.3" variable="t" concept="take-away-05" />
        <mention id="written_fn20.5" variable="c" concept="change-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fn20.3" variable="r" concept="represent-01" />
        <implicitrole id="written_fn20.3" parentvariable="t" parentconcept="take-away-05" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fn20.3" variable="g2" concept="government-organization" />
        <implicitrole id="written_fn20.3" parentvariable="d" parentconcept="defend-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fn20.3" variable="c" concept="city" />
        <mention id="written_fn20.5" variable="g2" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fn20.5" variable="g" concept="grow-01" />
        <mention id="written_fn20.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fn20.5" variable="y2" concept="year" />
        <mention id="written_fn20.6" variable="t" concept="that" />
        <mention id="written_fn20.6" variable="y" concept="year" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fn20.9" variable="b" concept="buy-01" />
        <mention id="written_fn20.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fn20.11" variable="h" concept="he" />
        <mention id="written_fn20.11" variable="i" concept="i" />
        <mention id="written_fn20.12" variable="h" concept="he" />
        <mention id="written_fn20.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fn20.12" variable="i" concept="i" />
        <mention id="written_fn20.13" variable="y" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
