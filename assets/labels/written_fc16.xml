<document>
  <sentences docid="written_fc16">
    <amr id="written_fc16.1" order="1" />
    <amr id="written_fc16.2" order="2" />
    <amr id="written_fc16.3" order="3" />
    <amr id="written_fc16.4" order="4" />
    <amr id="written_fc16.5" order="5" />
    <amr id="written_fc16.6" order="6" />
    <amr id="written_fc16.7" order="7" />
    <amr id="written_fc16.8" order="8" />
    <amr id="written_fc16.9" order="9" />
    <amr id="written_fc16.10" order="10" />
    <amr id="written_fc16.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc16.1" variable="c" concept="company" />
        <mention id="written_fc16.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc16.1" variable="g" concept="gas" />
        <implicitrole id="written_fc16.5" parentvariable="p" parentconcept="price-01" argument="ARG1" />
        <implicitrole id="written_fc16.6" parentvariable="d2" parentconcept="demand-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc16.5" variable="t" concept="thing" />
        <mention id="written_fc16.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc16.7" variable="i" concept="i" />
        <mention id="written_fc16.8" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc16.7" variable="p" concept="person" />
        <mention id="written_fc16.8" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc16.9" variable="c" concept="car-make" />
        <mention id="written_fc16.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <implicitrole id="written_fc16.9" parentvariable="t" parentconcept="trade-01" argument="ARG2" />
        <mention id="written_fc16.10" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
