<document>
  <sentences docid="written_fc08">
    <amr id="written_fc08.1" order="1" />
    <amr id="written_fc08.2" order="2" />
    <amr id="written_fc08.3" order="3" />
    <amr id="written_fc08.4" order="4" />
    <amr id="written_fc08.5" order="5" />
    <amr id="written_fc08.6" order="6" />
    <amr id="written_fc08.7" order="7" />
    <amr id="written_fc08.8" order="8" />
    <amr id="written_fc08.9" order="9" />
    <amr id="written_fc08.10" order="10" />
    <amr id="written_fc08.11" order="11" />
    <amr id="written_fc08.12" order="12" />
    <amr id="written_fc08.13" order="13" />
    <amr id="written_fc08.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc08.1" variable="i" concept="i" />
        <mention id="written_fc08.2" variable="i" concept="i" />
        <implicitrole id="written_fc08.2" parentvariable="p" parentconcept="pay-01" argument="ARG0" />
        <mention id="written_fc08.4" variable="y" concept="you" />
        <mention id="written_fc08.5" variable="i" concept="i" />
        <mention id="written_fc08.6" variable="y" concept="you" />
        <mention id="written_fc08.9" variable="i" concept="i" />
        <mention id="written_fc08.10" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc08.1" variable="l" concept="loan-01" />
        <implicitrole id="written_fc08.2" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
        <mention id="written_fc08.5" variable="i2" concept="it" />
        <mention id="written_fc08.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc08.1" variable="m" concept="master" />
        <mention id="written_fc08.6" variable="m" concept="master" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc08.9" variable="o" concept="one" />
        <mention id="written_fc08.10" variable="o" concept="other" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc08.9" variable="p2" concept="person" />
        <mention id="written_fc08.10" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc08.13" variable="r" concept="raise-01" />
        <mention id="written_fc08.14" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
