<document>
  <sentences docid="written_ff28">
    <amr id="written_ff28.1" order="1" />
    <amr id="written_ff28.2" order="2" />
    <amr id="written_ff28.3" order="3" />
    <amr id="written_ff28.4" order="4" />
    <amr id="written_ff28.5" order="5" />
    <amr id="written_ff28.6" order="6" />
    <amr id="written_ff28.7" order="7" />
    <amr id="written_ff28.8" order="8" />
    <amr id="written_ff28.9" order="9" />
    <amr id="written_ff28.10" order="10" />
    <amr id="written_ff28.11" order="11" />
    <amr id="written_ff28.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff28.1" variable="i" concept="i" />
        <mention id="written_ff28.2" variable="i" concept="i" />
        <mention id="written_ff28.7" variable="y" concept="you" />
        <mention id="written_ff28.10" variable="i" concept="i" />
        <mention id="written_ff28.12" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff28.1" variable="b" concept="benefit-01" />
        <mention id="written_ff28.2" variable="l2" concept="lot" />
        <mention id="written_ff28.12" variable="i" concept="it" />
        <implicitrole id="written_ff28.12" parentvariable="c" parentconcept="claim-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff28.2" variable="p" concept="person" />
        <mention id="written_ff28.8" variable="h" concept="he" />
        <mention id="written_ff28.11" variable="h" concept="he" />
        <mention id="written_ff28.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff28.2" variable="t" concept="twin" />
        <mention id="written_ff28.7" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff28.2" variable="w" concept="we" />
        <mention id="written_ff28.8" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff28.4" variable="g" concept="government-organization" />
        <mention id="written_ff28.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ff28.4" variable="t" concept="that" />
        <mention id="written_ff28.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ff28.6" variable="i" concept="i" />
        <mention id="written_ff28.7" variable="i" concept="i" />
        <mention id="written_ff28.8" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ff28.8" variable="m" concept="mean-01" />
        <mention id="written_ff28.9" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ff28.11" variable="p" concept="put-01" />
        <mention id="written_ff28.11" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
