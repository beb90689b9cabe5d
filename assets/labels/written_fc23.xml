<document>
  <sentences docid="written_fc23">
    <amr id="written_fc23.1" order="1" />
    <amr id="written_fc23.2" order="2" />
    <amr id="written_fc23.3" order="3" />
    <amr id="written_fc23.4" order="4" />
    <amr id="written_fc23.5" order="5" />
    <amr id="written_fc23.6" order="6" />
    <amr id="written_fc23.7" order="7" />
    <amr id="written_fc23.8" order="8" />
    <amr id="written_fc23.9" order="9" />
    <amr id="written_fc23.10" order="10" />
    <amr id="written_fc23.11" order="11" />
    <amr id="written_fc23.12" order="12" />
    <amr id="written_fc23.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc23.1" variable="i" concept="i" />
        <mention id="written_fc23.3" variable="i" concept="i" />
        <mention id="written_fc23.4" variable="i" concept="i" />
        <implicitrole id="written_fc23.5" parentvariable="c" parentconcept="charge-01" argument="ARG0" />
        <mention id="written_fc23.7" variable="y" concept="you" />
        <mention id="written_fc23.9" variable="y" concept="you" />
        <mention id="written_fc23.10" variable="y" concept="you" />
        <mention id="written_fc23.10" variable="y2" concept="you" />
        <mention id="written_fc23.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc23.1" variable="t" concept="temporal-quantity" />
        <implicitrole id="written_fc23.1" parentvariable="b2" parentconcept="be-located-at-91" argument="ARG1" />
        <mention id="written_fc23.2" variable="h" concept="he" />
        <mention id="written_fc23.3" variable="h3" concept="he" />
        <mention id="written_fc23.4" variable="h2" concept="he" />
        <mention id="written_fc23.5" variable="h" concept="he" />
        <mention id="written_fc23.10" variable="h4" concept="he" />
        <mention id="written_fc23.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc23.5" variable="c" concept="charge-01" />
        <mention id="written_fc23.6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc23.6" variable="p" concept="person" />
        <mention id="written_fc23.6" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc23.7" variable="h" concept="house" />
        <mention id="written_fc23.9" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc23.10" variable="i" concept="i" />
        <mention id="written_fc23.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fc23.10" variable="i2" concept="it" />
        <mention id="written_fc23.12" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
