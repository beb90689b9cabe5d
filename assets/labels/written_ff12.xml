<document>
  <sentences docid="written_ff12">
    <amr id="written_ff12.1" order="1" />
    <amr id="written_ff12.2" order="2" />
    <amr id="written_ff12.3" order="3" />
    <amr id="written_ff12.4" order="4" />
    <amr id="written_ff12.5" order="5" />
    <amr id="written_ff12.6" order="6" />
    <amr id="written_ff12.7" order="7" />
    <amr id="written_ff12.8" order="8" />
    <amr id="written_ff12.9" order="9" />
    <amr id="written_ff12.10" order="10" />
    <amr id="written_ff12.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff12.1" variable="c" concept="country" />
        <mention id="written_ff12.10" variable="c" concept="country" />
        <mention id="written_ff12.11" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff12.1" variable="b" concept="ban-01" />
        <mention id="written_ff12.10" variable="l" concept="law" />
        <mention id="written_ff12.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff12.1" variable="i" concept="i" />
        <mention id="written_ff12.2" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff12.1" variable="w" concept="we" />
        <mention id="written_ff12.3" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff12.4" variable="i" concept="i" />
        <mention id="written_ff12.5" variable="i" concept="i" />
        <implicitrole id="written_ff12.5" parentvariable="a3" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_ff12.6" variable="i" concept="i" />
        <mention id="written_ff12.7" variable="y" concept="you" />
        <mention id="written_ff12.8" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff12.4" variable="n2" concept="niqab" />
        <mention id="written_ff12.5" variable="i2" concept="it" />
        <mention id="written_ff12.6" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ff12.4" variable="w" concept="wear-01" />
        <mention id="written_ff12.4" variable="w2" concept="wear-01" />
        <implicitrole id="written_ff12.4" parentvariable="b" parentconcept="beg-01" argument="ARG2" />
        <mention id="written_ff12.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ff12.5" variable="b" concept="bank" />
        <mention id="written_ff12.5" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
