<document>
  <sentences docid="written_fc22">
    <amr id="written_fc22.1" order="1" />
    <amr id="written_fc22.2" order="2" />
    <amr id="written_fc22.3" order="3" />
    <amr id="written_fc22.4" order="4" />
    <amr id="written_fc22.5" order="5" />
    <amr id="written_fc22.6" order="6" />
    <amr id="written_fc22.7" order="7" />
    <amr id="written_fc22.8" order="8" />
    <amr id="written_fc22.9" order="9" />
    <amr id="written_fc22.10" order="10" />
    <amr id="written_fc22.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc22.1" variable="c2" concept="country" />
        <mention id="written_fc22.2" variable="t" concept="they" />
        <mention id="written_fc22.2" variable="t2" concept="there" />
        <mention id="written_fc22.3" variable="c" concept="country" />
        <mention id="written_fc22.5" variable="w" concept="we" />
        <mention id="written_fc22.7" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc22.1" variable="p" concept="person" />
        <mention id="written_fc22.5" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc22.1" variable="b" concept="bail-out-02" />
        <mention id="written_fc22.5" variable="b" concept="bailout" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc22.2" variable="e" concept="euro" />
        <implicitrole id="written_fc22.7" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc22.3" variable="i" concept="i" />
        <mention id="written_fc22.8" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc22.3" variable="s" concept="salary" />
        <mention id="written_fc22.4" variable="s" concept="salary" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fc22.5" variable="b2" concept="bank" />
        <mention id="written_fc22.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fc22.10" variable="c2" concept="call-01" />
        <mention id="written_fc22.11" variable="t3" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
