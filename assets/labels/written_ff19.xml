<document>
  <sentences docid="written_ff19">
    <amr id="written_ff19.1" order="1" />
    <amr id="written_ff19.2" order="2" />
    <amr id="written_ff19.3" order="3" />
    <amr id="written_ff19.4" order="4" />
    <amr id="written_ff19.5" order="5" />
    <amr id="written_ff19.6" order="6" />
    <amr id="written_ff19.7" order="7" />
    <amr id="written_ff19.8" order="8" />
    <amr id="written_ff19.9" order="9" />
    <amr id="written_ff19.10" order="10" />
    <amr id="written_ff19.11" order="11" />
    <amr id="written_ff19.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff19.1" variable="c" concept="city" />
        <mention id="written_ff19.5" variable="c" concept="court" />
        <mention id="written_ff19.6" variable="i" concept="it" />
        <mention id="written_ff19.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff19.1" variable="r" concept="rule-01" />
        <mention id="written_ff19.12" variable="r2" concept="rule-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff19.1" variable="a" concept="allow-01" />
        <mention id="written_ff19.2" variable="i" concept="idea" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff19.2" variable="g" concept="government-organization" />
        <mention id="written_ff19.3" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff19.3" variable="c" concept="country" />
        <mention id="written_ff19.3" variable="w" concept="we" />
        <implicitrole id="written_ff19.4" parentvariable="g" parentconcept="get-05" argument="ARG1" />
        <mention id="written_ff19.6" variable="c2" concept="country" />
        <mention id="written_ff19.12" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff19.4" variable="o2" concept="organization" />
        <mention id="written_ff19.5" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ff19.6" variable="c" concept="convention" />
        <mention id="written_ff19.8" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ff19.6" variable="l" concept="lawyer" />
        <mention id="written_ff19.8" variable="p" concept="person" />
        <mention id="written_ff19.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ff19.9" variable="l" concept="law" />
        <mention id="written_ff19.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ff19.10" variable="v" concept="vote-01" />
        <mention id="written_ff19.11" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
