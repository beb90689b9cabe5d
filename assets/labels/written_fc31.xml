<document>
  <sentences docid="written_fc31">
    <amr id="written_fc31.1" order="1" />
    <amr id="written_fc31.2" order="2" />
    <amr id="written_fc31.3" order="3" />
    <amr id="written_fc31.4" order="4" />
    <amr id="written_fc31.5" order="5" />
    <amr id="written_fc31.6" order="6" />
    <amr id="written_fc31.7" order="7" />
    <amr id="written_fc31.8" order="8" />
    <amr id="written_fc31.9" order="9" />
    <amr id="written_fc31.10" order="10" />
    <amr id="written_fc31.11" order="11" />
    <amr id="written_fc31.12" order="12" />
    <amr id="written_fc31.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc31.1" variable="r" concept="rate" />
        <mention id="written_fc31.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc31.1" variable="f" concept="fall-01" />
        <mention id="written_fc31.2" variable="d" concept="drop-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc31.2" variable="p" concept="person" />
        <mention id="written_fc31.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc31.3" variable="i" concept="it" />
        <mention id="written_fc31.4" variable="f" concept="figure" />
        <mention id="written_fc31.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc31.4" variable="g" concept="government-organization" />
        <mention id="written_fc31.7" variable="t" concept="there" />
        <mention id="written_fc31.8" variable="t" concept="they" />
        <mention id="written_fc31.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc31.7" variable="p" concept="person" />
        <mention id="written_fc31.7" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fc31.7" variable="y" concept="you" />
        <mention id="written_fc31.9" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fc31.9" variable="n" concept="number" />
        <implicitrole id="written_fc31.9" parentvariable="b2" parentconcept="bad-07" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fc31.10" variable="i" concept="i" />
        <mention id="written_fc31.12" variable="y" concept="you" />
        <mention id="written_fc31.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fc31.11" variable="c" concept="city" />
        <mention id="written_fc31.12" variable="h" concept="here" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
