<document>
  <sentences docid="umr_0050">
    <amr id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.1" order="1" />
    <amr id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.2" order="2" />
    <amr id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.3" order="3" />
    <amr id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.4" order="4" />
    <amr id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.5" order="5" />
    <amr id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.6" order="6" />
    <amr id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.7" order="7" />
    <amr id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.8" order="8" />
    <amr id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.9" order="9" />
    <amr id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.10" order="10" />
    <amr id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.11" order="11" />
    <amr id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.12" order="12" />
    <amr id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.13" order="13" />
    <amr id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.14" order="14" />
    <amr id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.15" order="15" />
    <amr id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.16" order="16" />
    <amr id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.17" order="17" />
    <amr id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.18" order="18" />
    <amr id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.19" order="19" />
    <amr id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.20" order="20" />
    <amr id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.21" order="21" />
    <amr id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.22" order="22" />
    <amr id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.23" order="23" />
    <amr id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.24" order="24" />
    <amr id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.25" order="25" />
    <amr id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.26" order="26" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.1" variable="s1t" concept="this" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.10" variable="s10t4" concept="this" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.1" variable="s1p" concept="pill" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.2" variable="s2p" concept="pill" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.4" variable="s4p" concept="pill" />
        <implicitrole id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.5" parentvariable="s5e" parentconcept="expend-01" argument="ARG2" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.7" variable="s7p" concept="pill" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.1" variable="s1c" concept="condom" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.8" variable="s8c2" concept="condom" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.9" variable="s9c" concept="condom" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.23" variable="s23c" concept="condom" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.24" variable="s24c2" concept="condom" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.2" variable="s2w" concept="woman" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.3" variable="s3w" concept="woman" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.2" variable="s2c" concept="cost-01" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.4" variable="s4c" concept="cost-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.4" variable="s4w2" concept="woman" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.5" variable="s5w" concept="woman" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.6" variable="s6t" concept="they" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.7" variable="s7w" concept="woman" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.9" variable="s9t" concept="they" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.10" variable="s10t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.4" variable="s4m" concept="multiply-01" />
        <implicitrole id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.5" parentvariable="s5c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.5" variable="s5j" concept="justify-01" />
        <implicitrole id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.6" parentvariable="s6h" parentconcept="have-04" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.9" variable="s9a" concept="ask-02" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.10" variable="s10t3" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.12" variable="s12i" concept="i" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.18" variable="s18i" concept="i" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.25" variable="s25y" concept="you" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.26" variable="s26y" concept="you" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.12" variable="s12c" concept="camp" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.13" variable="s13p" concept="person" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.15" variable="s15p2" concept="person" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.18" variable="s18m" concept="movement" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.13" variable="s13p2" concept="parenthood" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.14" variable="s14p" concept="parenthood" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.16" variable="s16p" concept="prepay-01" />
        <implicitrole id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.16" parentvariable="s16s" parentconcept="spend-01" argument="ARG0" />
        <implicitrole id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.16" parentvariable="s16p3" parentconcept="perform-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.14" variable="s14c" concept="control-01" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.15" variable="s15c" concept="control-01" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.16" variable="s16c2" concept="control-01" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.18" variable="s18c4" concept="control-01" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.19" variable="s19c" concept="control-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.16" variable="s16a2" concept="abort-01" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.17" variable="s17a" concept="abort-01" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.20" variable="s20a3" concept="abort-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.17" variable="s17g" concept="government-organization" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.19" variable="s19g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.18" variable="s18c2" concept="clinic" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.19" variable="s19c3" concept="clinic" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.19" variable="s19m" concept="money" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.19" variable="s19m2" concept="money" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.20" variable="s20m" concept="money" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.25" variable="s25i" concept="issue-02" />
        <mention id="umr_0050.bolt-eng-DF-170-181103-8882529_0106.26" variable="s26i" concept="it" />
      </identchain>
    </identity>
  </relations>
</document>
