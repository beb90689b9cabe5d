<document>
  <sentences docid="umr_0052">
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.1" order="1" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.2" order="2" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.3" order="3" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.4" order="4" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.5" order="5" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.6" order="6" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.7" order="7" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.8" order="8" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.9" order="9" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.10" order="10" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.11" order="11" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.12" order="12" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.13" order="13" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.14" order="14" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.15" order="15" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.16" order="16" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.17" order="17" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.18" order="18" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.19" order="19" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.20" order="20" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.21" order="21" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.22" order="22" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.23" order="23" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.24" order="24" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.25" order="25" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.26" order="26" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.27" order="27" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.28" order="28" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.29" order="29" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.30" order="30" />
    <amr id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.31" order="31" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.1" variable="s1g3" concept="government-organization" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.3" variable="s3g" concept="government-organization" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.10" variable="s10g3" concept="government-organization" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.12" variable="s12g3" concept="government-organization" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.13" variable="s13g3" concept="government-organization" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.15" variable="s15g3" concept="government-organization" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.17" variable="s17g3" concept="government-organization" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.18" variable="s18g3" concept="government-organization" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.27" variable="s27g3" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.1" variable="s1c5" concept="care-03" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.17" variable="s17t" concept="this" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.17" variable="s17i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.1" variable="s1c" concept="cause-01" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.2" variable="s2t" concept="that" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.3" variable="s3y" concept="you" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.13" variable="s13y" concept="you" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.15" variable="s15i" concept="i" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.24" variable="s24y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.3" variable="s3r" concept="restrict-01" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.4" variable="s4t" concept="this" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.3" variable="s3c" concept="company" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.7" variable="s7c" concept="company" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.9" variable="s9c" concept="company" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.5" variable="s5c" concept="compete-01" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.6" variable="s6c" concept="compete-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.5" variable="s5i" concept="increase-01" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.6" variable="s6i" concept="increase-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.7" variable="s7p" concept="person" />
        <implicitrole id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.7" parentvariable="s7p3" parentconcept="provide-01" argument="ARG2" />
        <implicitrole id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.7" parentvariable="s7p4" parentconcept="pay-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.9" variable="s9m" concept="market" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.15" variable="s15m" concept="market" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.18" variable="s18m" concept="market" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.30" variable="s30m" concept="market" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.31" variable="s31m" concept="market" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.12" variable="s12h" concept="instead-of-91" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.13" variable="s13t" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.13" variable="s13i" concept="i" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.19" variable="s19y" concept="you" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.18" variable="s18s2" concept="solve-01" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.19" variable="s19t" concept="this" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.20" variable="s20o" concept="or" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.21" variable="s21t" concept="that" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.20" variable="s20i" concept="industry" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.21" variable="s21c3" concept="company" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.30" variable="s30t" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.22" variable="s22p" concept="person" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.23" variable="s23t" concept="they" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.24" variable="s24l" concept="law" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.26" variable="s26l" concept="law" />
        <implicitrole id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.27" parentvariable="s27c" parentconcept="create-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.25" variable="s25a" concept="and" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.26" variable="s26t" concept="this" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.30" variable="s30d3" concept="date-interval" />
        <mention id="umr_0052.bolt-eng-DF-170-181103-8882529_0319.31" variable="s31t" concept="time" />
      </identchain>
    </identity>
  </relations>
</document>
