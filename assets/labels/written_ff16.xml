<document>
  <sentences docid="written_ff16">
    <amr id="written_ff16.1" order="1" speaker="Dieter" />
    <amr id="written_ff16.2" order="2" speaker="Camille" />
    <amr id="written_ff16.3" order="3" speaker="Camille" />
    <amr id="written_ff16.4" order="4" speaker="Dieter" />
    <amr id="written_ff16.5" order="5" speaker="Dieter" />
    <amr id="written_ff16.6" order="6" speaker="Camille" />
    <amr id="written_ff16.7" order="7" speaker="Nigel_B" />
    <amr id="written_ff16.8" order="8" speaker="Nigel_B" />
    <amr id="written_ff16.9" order="9" speaker="Camille" />
    <amr id="written_ff16.10" order="10" speaker="Dieter" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff16.1" variable="w" concept="we" />
        <mention id="written_ff16.1" variable="c2" concept="country" />
        <implicitrole id="written_ff16.1" parentvariable="d3" parentconcept="decide-01" argument="ARG0" />
        <mention id="written_ff16.2" variable="y" concept="you" />
        <mention id="written_ff16.3" variable="y" concept="you" />
        <mention id="written_ff16.4" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff16.1" variable="i" concept="i" />
        <mention id="written_ff16.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff16.1" variable="d3" concept="decide-01" />
        <implicitrole id="written_ff16.10" parentvariable="p2" parentconcept="pride-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff16.2" variable="w" concept="we" />
        <mention id="written_ff16.5" variable="c" concept="country" />
        <mention id="written_ff16.5" variable="y" concept="you" />
        <mention id="written_ff16.8" variable="c" concept="country" />
        <mention id="written_ff16.9" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff16.5" variable="p" concept="put-01" />
        <mention id="written_ff16.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff16.8" variable="w" concept="we" />
        <mention id="written_ff16.9" variable="y" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
