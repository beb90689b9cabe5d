<document>
  <sentences docid="written_fa06">
    <amr id="written_fa06.1" order="1" speaker="dixiedoc" />
    <amr id="written_fa06.2" order="2" speaker="dixiedoc" />
    <amr id="written_fa06.3" order="3" speaker="RuralRoute9" />
    <amr id="written_fa06.4" order="4" speaker="RuralRoute9" />
    <amr id="written_fa06.5" order="5" speaker="RuralRoute9" />
    <amr id="written_fa06.6" order="6" speaker="dixiedoc" />
    <amr id="written_fa06.7" order="7" speaker="RuralRoute9" />
    <amr id="written_fa06.8" order="8" speaker="Kwame_T" />
    <amr id="written_fa06.9" order="9" speaker="Kwame_T" />
    <amr id="written_fa06.10" order="10" speaker="RuralRoute9" />
    <amr id="written_fa06.11" order="11" speaker="RuralRoute9" />
    <amr id="written_fa06.12" order="12" speaker="dixiedoc" />
    <amr id="written_fa06.13" order="13" speaker="Kwame_T" />
    <amr id="written_fa06.14" order="14" speaker="RuralRoute9" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa06.1" variable="o" concept="office" />
        <mention id="written_fa06.4" variable="w" concept="we" />
        <mention id="written_fa06.6" variable="y" concept="you" />
        <mention id="written_fa06.7" variable="w" concept="we" />
        <mention id="written_fa06.13" variable="o" concept="outfit" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa06.1" variable="i" concept="i" />
        <mention id="written_fa06.2" variable="i" concept="i" />
        <mention id="written_fa06.3" variable="y2" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fa06.1" variable="d" concept="drop-05" />
        <implicitrole id="written_fa06.1" parentvariable="l" parentconcept="let-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa06.3" variable="i" concept="i" />
        <mention id="written_fa06.8" variable="h" concept="he" />
        <mention id="written_fa06.9" variable="y" concept="you" />
        <mention id="written_fa06.10" variable="i" concept="i" />
        <mention id="written_fa06.10" variable="i2" concept="i" />
        <mention id="written_fa06.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa06.4" variable="g" concept="government-organization" />
        <mention id="written_fa06.6" variable="t" concept="they" />
        <mention id="written_fa06.9" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa06.4" variable="l" concept="law" />
        <mention id="written_fa06.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fa06.4" variable="p2" concept="prefund-01" />
        <mention id="written_fa06.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fa06.8" variable="f" concept="fall-01" />
        <mention id="written_fa06.9" variable="t" concept="that" />
        <mention id="written_fa06.10" variable="d" concept="decline-02" />
        <implicitrole id="written_fa06.10" parentvariable="s2" parentconcept="see-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fa06.11" variable="w" concept="widow" />
        <mention id="written_fa06.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fa06.11" variable="p" concept="pill" />
        <mention id="written_fa06.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fa06.13" variable="c" concept="country" />
        <mention id="written_fa06.14" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fa06.13" variable="s" concept="sell-01" />
        <mention id="written_fa06.13" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
