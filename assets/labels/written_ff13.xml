<document>
  <sentences docid="written_ff13">
    <amr id="written_ff13.1" order="1" />
    <amr id="written_ff13.2" order="2" />
    <amr id="written_ff13.3" order="3" />
    <amr id="written_ff13.4" order="4" />
    <amr id="written_ff13.5" order="5" />
    <amr id="written_ff13.6" order="6" />
    <amr id="written_ff13.7" order="7" />
    <amr id="written_ff13.8" order="8" />
    <amr id="written_ff13.9" order="9" />
    <amr id="written_ff13.10" order="10" />
    <amr id="written_ff13.11" order="11" />
    <amr id="written_ff13.12" order="12" />
    <amr id="written_ff13.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff13.1" variable="l" concept="lad" />
        <mention id="written_ff13.2" variable="h2" concept="he" />
        <mention id="written_ff13.3" variable="h" concept="he" />
        <mention id="written_ff13.5" variable="h" concept="he" />
        <mention id="written_ff13.6" variable="h" concept="he" />
        <mention id="written_ff13.7" variable="h" concept="he" />
        <mention id="written_ff13.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff13.1" variable="j" concept="jobcentre" />
        <mention id="written_ff13.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff13.1" variable="s" concept="shop" />
        <mention id="written_ff13.4" variable="s" concept="shop" />
        <mention id="written_ff13.8" variable="c" concept="company" />
        <mention id="written_ff13.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff13.1" variable="d" concept="do-02" />
        <mention id="written_ff13.5" variable="i" concept="it" />
        <implicitrole id="written_ff13.13" parentvariable="b" parentconcept="begin-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff13.1" variable="d2" concept="dole" />
        <mention id="written_ff13.5" variable="b" concept="benefit-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff13.3" variable="v" concept="volunteer-01" />
        <mention id="written_ff13.3" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ff13.3" variable="l" concept="lab" />
        <mention id="written_ff13.7" variable="l" concept="lab" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ff13.10" variable="p2" concept="place-01" />
        <mention id="written_ff13.10" variable="t3" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
