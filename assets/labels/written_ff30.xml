<document>
  <sentences docid="written_ff30">
    <amr id="written_ff30.1" order="1" />
    <amr id="written_ff30.2" order="2" />
    <amr id="written_ff30.3" order="3" />
    <amr id="written_ff30.4" order="4" />
    <amr id="written_ff30.5" order="5" />
    <amr id="written_ff30.6" order="6" />
    <amr id="written_ff30.7" order="7" />
    <amr id="written_ff30.8" order="8" />
    <amr id="written_ff30.9" order="9" />
    <amr id="written_ff30.10" order="10" />
    <amr id="written_ff30.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff30.2" variable="w2" concept="we" />
        <implicitrole id="written_ff30.3" parentvariable="l" parentconcept="lead-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff30.2" variable="a" concept="and" />
        <mention id="written_ff30.3" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff30.3" variable="p" concept="person" />
        <mention id="written_ff30.4" variable="h" concept="he" />
        <mention id="written_ff30.5" variable="h2" concept="he" />
        <mention id="written_ff30.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff30.4" variable="r" concept="refurbish-01" />
        <mention id="written_ff30.7" variable="r" concept="refurbish-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff30.4" variable="m" concept="monetary-quantity" />
        <mention id="written_ff30.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff30.5" variable="i" concept="i" />
        <mention id="written_ff30.9" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ff30.5" variable="y" concept="you" />
        <mention id="written_ff30.11" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ff30.7" variable="a" concept="allow-01" />
        <mention id="written_ff30.8" variable="r" concept="rule-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ff30.8" variable="d" concept="daft" />
        <implicitrole id="written_ff30.9" parentvariable="d" parentconcept="disagree-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ff30.10" variable="t" concept="take-over-12" />
        <mention id="written_ff30.11" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
