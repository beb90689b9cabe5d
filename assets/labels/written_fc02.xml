<document>
  <sentences docid="written_fc02">
    <amr id="written_fc02.1" order="1" />
    <amr id="written_fc02.2" order="2" />
    <amr id="written_fc02.3" order="3" />
    <amr id="written_fc02.4" order="4" />
    <amr id="written_fc02.5" order="5" />
    <amr id="written_fc02.6" order="6" />
    <amr id="written_fc02.7" order="7" />
    <amr id="written_fc02.8" order="8" />
    <amr id="written_fc02.9" order="9" />
    <amr id="written_fc02.10" order="10" />
    <amr id="written_fc02.11" order="11" />
    <amr id="written_fc02.12" order="12" />
    <amr id="written_fc02.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc02.1" variable="i" concept="i" />
        <implicitrole id="written_fc02.1" parentvariable="g" parentconcept="get-01" argument="ARG0" />
        <mention id="written_fc02.4" variable="y" concept="you" />
        <mention id="written_fc02.5" variable="y" concept="you" />
        <mention id="written_fc02.10" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc02.1" variable="b" concept="bill-01" />
        <mention id="written_fc02.4" variable="i" concept="it" />
        <mention id="written_fc02.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc02.1" variable="m" concept="monetary-quantity" />
        <mention id="written_fc02.6" variable="n2" concept="number" />
        <mention id="written_fc02.7" variable="i2" concept="it" />
        <mention id="written_fc02.8" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc02.1" variable="p" concept="person" />
        <mention id="written_fc02.2" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_fc02.1" parentvariable="b" parentconcept="bill-01" argument="ARG0" />
        <mention id="written_fc02.3" variable="t" concept="they" />
        <mention id="written_fc02.5" variable="t" concept="they" />
        <implicitrole id="written_fc02.5" parentvariable="c" parentconcept="call-02" argument="ARG1" />
        <mention id="written_fc02.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc02.11" variable="c" concept="country" />
        <mention id="written_fc02.12" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fc02.12" variable="i" concept="it" />
        <mention id="written_fc02.12" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
