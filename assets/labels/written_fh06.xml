<document>
  <sentences docid="written_fh06">
    <amr id="written_fh06.1" order="1" speaker="Gearhead_Lou" />
    <amr id="written_fh06.2" order="2" speaker="Gearhead_Lou" />
    <amr id="written_fh06.3" order="3" speaker="TXDually" />
    <amr id="written_fh06.4" order="4" speaker="TXDually" />
    <amr id="written_fh06.5" order="5" speaker="Gearhead_Lou" />
    <amr id="written_fh06.6" order="6" speaker="TXDually" />
    <amr id="written_fh06.7" order="7" speaker="Annika" />
    <amr id="written_fh06.8" order="8" speaker="TXDually" />
    <amr id="written_fh06.9" order="9" speaker="Annika" />
    <amr id="written_fh06.10" order="10" speaker="ModBrian" />
    <amr id="written_fh06.11" order="11" speaker="ModBrian" />
    <amr id="written_fh06.12" order="12" speaker="TXDually" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh06.1" variable="o" concept="oil" />
        <mention id="written_fh06.11" variable="o2" concept="oil" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh06.2" variable="i" concept="i" />
        <mention id="written_fh06.6" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh06.2" variable="p" concept="person" />
        <mention id="written_fh06.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh06.4" variable="i" concept="i" />
        <mention id="written_fh06.5" variable="y" concept="you" />
        <mention id="written_fh06.8" variable="i" concept="i" />
        <mention id="written_fh06.10" variable="y" concept="you" />
        <mention id="written_fh06.11" variable="y" concept="you" />
        <mention id="written_fh06.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh06.4" variable="t" concept="truck" />
        <mention id="written_fh06.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh06.5" variable="h" concept="have-03" />
        <mention id="written_fh06.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh06.7" variable="i" concept="i" />
        <mention id="written_fh06.8" variable="y" concept="you" />
        <mention id="written_fh06.8" variable="l" concept="lady" />
        <mention id="written_fh06.9" variable="i" concept="i" />
        <mention id="written_fh06.12" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fh06.7" variable="l" concept="lab" />
        <implicitrole id="written_fh06.7" parentvariable="s3" parentconcept="say-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fh06.8" variable="c" concept="car-make" />
        <mention id="written_fh06.9" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fh06.8" variable="s" concept="say-01" />
        <implicitrole id="written_fh06.12" parentvariable="a" parentconcept="apologize-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fh06.11" variable="i" concept="it" />
        <mention id="written_fh06.11" variable="t" concept="thread" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
