<document>
  <sentences docid="written_fn24">
    <amr id="written_fn24.1" order="1" />
    <amr id="written_fn24.2" order="2" />
    <amr id="written_fn24.3" order="3" />
    <amr id="written_fn24.4" order="4" />
    <amr id="written_fn24.5" order="5" />
    <amr id="written_fn24.6" order="6" />
    <amr id="written_fn24.7" order="7" />
    <amr id="written_fn24.8" order="8" />
    <amr id="written_fn24.9" order="9" />
    <amr id="written_fn24.10" order="10" />
    <amr id="written_fn24.11" order="11" />
    <amr id="written_fn24.12" order="12" />
    <amr id="written_fn24.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fn24.1" variable="p2" concept="person" />
        <mention id="written_fn24.3" variable="t" concept="they" />
        <mention id="written_fn24.8" variable="t" concept="they" />
        <mention id="written_fn24.9" variable="t" concept="they" />
        <mention id="written_fn24.10" variable="t3" concept="they" />
        <mention id="written_fn24.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fn24.1" variable="g" concept="government-organization" />
        <implicitrole id="written_fn24.4" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <implicitrole id="written_fn24.10" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fn24.1" variable="t" concept="trade-01" />
        <mention id="written_fn24.2" variable="i" concept="it" />
        <mention id="written_fn24.6" variable="t2" concept="this" />
        <implicitrole id="written_fn24.9" parentvariable="s" parentconcept="solve-01" argument="ARG1" />
        <mention id="written_fn24.10" variable="t" concept="trade-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fn24.1" variable="i2" concept="i" />
        <mention id="written_fn24.2" variable="i2" concept="i" />
        <mention id="written_fn24.4" variable="i2" concept="i" />
        <mention id="written_fn24.12" variable="i" concept="i" />
        <mention id="written_fn24.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fn24.2" variable="r" concept="report-01" />
        <mention id="written_fn24.7" variable="b" concept="broadcast-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fn24.4" variable="p" concept="person" />
        <mention id="written_fn24.5" variable="h2" concept="he" />
        <mention id="written_fn24.12" variable="p" concept="person" />
        <implicitrole id="written_fn24.12" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="written_fn24.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fn24.6" variable="b" concept="bill" />
        <mention id="written_fn24.7" variable="i" concept="it" />
        <mention id="written_fn24.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fn24.11" variable="b" concept="become-01" />
        <implicitrole id="written_fn24.12" parentvariable="a2" parentconcept="ask-01" argument="ARG1" />
        <mention id="written_fn24.12" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
