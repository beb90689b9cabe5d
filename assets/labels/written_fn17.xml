<document>
  <sentences docid="written_fn17">
    <amr id="written_fn17.1" order="1" />
    <amr id="written_fn17.2" order="2" />
    <amr id="written_fn17.3" order="3" />
    <amr id="written_fn17.4" order="4" />
    <amr id="written_fn17.5" order="5" />
    <amr id="written_fn17.6" order="6" />
    <amr id="written_fn17.7" order="7" />
    <amr id="written_fn17.8" order="8" />
    <amr id="written_fn17.9" order="9" />
    <amr id="written_fn17.10" order="10" />
    <amr id="written_fn17.11" order="11" />
    <amr id="written_fn17.12" order="12" />
    <amr id="written_fn17.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fn17.1" variable="s" concept="sequester" />
        <implicitrole id="written_fn17.1" parentvariable="a2" parentconcept="allow-01" argument="ARG1" />
        <mention id="written_fn17.6" variable="i2" concept="it" />
        <mention id="written_fn17.7" variable="i" concept="it" />
        <mention id="written_fn17.9" variable="l" concept="law" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fn17.1" variable="g" concept="government-organization" />
        <mention id="written_fn17.10" variable="g" concept="government-organization" />
        <mention id="written_fn17.10" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fn17.2" variable="s" concept="supercommittee" />
        <mention id="written_fn17.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fn17.4" variable="p" concept="person" />
        <mention id="written_fn17.5" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fn17.7" variable="g" concept="government-organization" />
        <mention id="written_fn17.8" variable="t" concept="they" />
        <mention id="written_fn17.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fn17.10" variable="d" concept="delay-01" />
        <mention id="written_fn17.10" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fn17.12" variable="i" concept="i" />
        <mention id="written_fn17.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fn17.12" variable="w2" concept="we" />
        <mention id="written_fn17.13" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fn17.13" variable="f" concept="finish-01" />
        <implicitrole id="written_fn17.13" parentvariable="t" parentconcept="take-10" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
