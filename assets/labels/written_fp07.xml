<document>
  <sentences docid="written_fp07">
    <amr id="written_fp07.1" order="1" />
    <amr id="written_fp07.2" order="2" />
    <amr id="written_fp07.3" order="3" />
    <amr id="written_fp07.4" order="4" />
    <amr id="written_fp07.5" order="5" />
    <amr id="written_fp07.6" order="6" />
    <amr id="written_fp07.7" order="7" />
    <amr id="written_fp07.8" order="8" />
    <amr id="written_fp07.9" order="9" />
    <amr id="written_fp07.10" order="10" />
    <amr id="written_fp07.11" order="11" />
    <amr id="written_fp07.12" order="12" />
    <amr id="written_fp07.13" order="13" />
    <amr id="written_fp07.14" order="14" />
    <amr id="written_fp07.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fp07.1" variable="p" concept="person" />
        <mention id="written_fp07.3" variable="h" concept="he" />
        <mention id="written_fp07.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fp07.2" variable="m" concept="money" />
        <mention id="written_fp07.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fp07.4" variable="g" concept="government-organization" />
        <mention id="written_fp07.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fp07.5" variable="i3" concept="i" />
        <mention id="written_fp07.7" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fp07.5" variable="p2" concept="percentage-entity" />
        <mention id="written_fp07.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fp07.5" variable="c2" concept="country" />
        <mention id="written_fp07.7" variable="h" concept="half" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fp07.9" variable="p" concept="person" />
        <mention id="written_fp07.11" variable="s" concept="she" />
        <mention id="written_fp07.13" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fp07.9" variable="a2" concept="and" />
        <mention id="written_fp07.10" variable="w" concept="we" />
        <mention id="written_fp07.12" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fp07.12" variable="a" concept="about" />
        <mention id="written_fp07.13" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fp07.14" variable="t" concept="take-01" />
        <implicitrole id="written_fp07.14" parentvariable="c2" parentconcept="close-01" argument="ARG0" />
        <mention id="written_fp07.15" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
