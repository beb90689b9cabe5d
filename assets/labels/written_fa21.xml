<document>
  <sentences docid="written_fa21">
    <amr id="written_fa21.1" order="1" />
    <amr id="written_fa21.2" order="2" />
    <amr id="written_fa21.3" order="3" />
    <amr id="written_fa21.4" order="4" />
    <amr id="written_fa21.5" order="5" />
    <amr id="written_fa21.6" order="6" />
    <amr id="written_fa21.7" order="7" />
    <amr id="written_fa21.8" order="8" />
    <amr id="written_fa21.9" order="9" />
    <amr id="written_fa21.10" order="10" />
    <amr id="written_fa21.11" order="11" />
    <amr id="written_fa21.12" order="12" />
    <amr id="written_fa21.13" order="13" />
    <amr id="written_fa21.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa21.1" variable="g" concept="government-organization" />
        <mention id="written_fa21.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa21.1" variable="c" concept="collect-01" />
        <mention id="written_fa21.2" variable="t" concept="this" />
        <mention id="written_fa21.9" variable="p" concept="program" />
        <implicitrole id="written_fa21.9" parentvariable="b" parentconcept="brief-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fa21.1" variable="r" concept="record" />
        <mention id="written_fa21.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_fa21.3" parentvariable="s" parentconcept="scream-01" argument="ARG0" />
        <mention id="written_fa21.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa21.6" variable="i" concept="i" />
        <mention id="written_fa21.7" variable="y" concept="you" />
        <mention id="written_fa21.8" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa21.9" variable="c" concept="court" />
        <mention id="written_fa21.10" variable="c" concept="court" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fa21.11" variable="p" concept="person" />
        <mention id="written_fa21.12" variable="h" concept="he" />
        <mention id="written_fa21.13" variable="h" concept="he" />
        <mention id="written_fa21.14" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fa21.12" variable="c2" concept="case-03" />
        <mention id="written_fa21.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fa21.14" variable="l" concept="leak-01" />
        <mention id="written_fa21.14" variable="l2" concept="leak-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
