<document>
  <sentences docid="umr_0017">
    <amr id="umr_0017.DF-170-181110-876_7382.1" order="1" />
    <amr id="umr_0017.DF-170-181110-876_7382.2" order="2" />
    <amr id="umr_0017.DF-170-181110-876_7382.3" order="3" />
    <amr id="umr_0017.DF-170-181110-876_7382.4" order="4" />
    <amr id="umr_0017.DF-170-181110-876_7382.5" order="5" />
    <amr id="umr_0017.DF-170-181110-876_7382.6" order="6" />
    <amr id="umr_0017.DF-170-181110-876_7382.7" order="7" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0017.DF-170-181110-876_7382.1" variable="s1g" concept="government-organization" />
        <mention id="umr_0017.DF-170-181110-876_7382.2" variable="s2t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0017.DF-170-181110-876_7382.1" variable="s1r" concept="report" />
        <mention id="umr_0017.DF-170-181110-876_7382.3" variable="s3u" concept="url-entity" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0017.DF-170-181110-876_7382.2" variable="s2r2" concept="regulate-01" />
        <mention id="umr_0017.DF-170-181110-876_7382.4" variable="s4i" concept="it" />
        <mention id="umr_0017.DF-170-181110-876_7382.6" variable="s6e" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0017.DF-170-181110-876_7382.5" variable="s5c" concept="company" />
        <implicitrole id="umr_0017.DF-170-181110-876_7382.5" parentvariable="s5p2" parentconcept="prevent-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0017.DF-170-181110-876_7382.6" variable="s6p" concept="we" />
        <mention id="umr_0017.DF-170-181110-876_7382.7" variable="s7w" concept="we" />
      </identchain>
    </identity>
  </relations>
</document>
