<document>
  <sentences docid="written_ff14">
    <amr id="written_ff14.1" order="1" />
    <amr id="written_ff14.2" order="2" />
    <amr id="written_ff14.3" order="3" />
    <amr id="written_ff14.4" order="4" />
    <amr id="written_ff14.5" order="5" />
    <amr id="written_ff14.6" order="6" />
    <amr id="written_ff14.7" order="7" />
    <amr id="written_ff14.8" order="8" />
    <amr id="written_ff14.9" order="9" />
    <amr id="written_ff14.10" order="10" />
    <amr id="written_ff14.11" order="11" />
    <amr id="written_ff14.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff14.1" variable="p" concept="political-party" />
        <mention id="written_ff14.5" variable="l" concept="lot" />
        <mention id="written_ff14.9" variable="o" concept="organization" />
        <mention id="written_ff14.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff14.1" variable="p3" concept="political-organization" />
        <mention id="written_ff14.2" variable="p" concept="political-organization" />
        <mention id="written_ff14.3" variable="t2" concept="they" />
        <mention id="written_ff14.5" variable="w2" concept="we" />
        <mention id="written_ff14.6" variable="y" concept="you" />
        <implicitrole id="written_ff14.7" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff14.2" variable="i" concept="i" />
        <mention id="written_ff14.3" variable="i" concept="i" />
        <mention id="written_ff14.4" variable="y" concept="you" />
        <implicitrole id="written_ff14.4" parentvariable="c" parentconcept="congratulate-01" argument="ARG1" />
        <mention id="written_ff14.5" variable="y" concept="you" />
        <mention id="written_ff14.7" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff14.4" variable="p" concept="person" />
        <mention id="written_ff14.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff14.6" variable="w" concept="we" />
        <mention id="written_ff14.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff14.10" variable="m" concept="man" />
        <implicitrole id="written_ff14.10" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_ff14.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ff14.10" variable="d" concept="door" />
        <implicitrole id="written_ff14.11" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ff14.10" variable="c" concept="come-01" />
        <mention id="written_ff14.11" variable="c" concept="come-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
