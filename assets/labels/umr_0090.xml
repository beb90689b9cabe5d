<document>
  <sentences docid="umr_0090">
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.1" order="1" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.2" order="2" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.3" order="3" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.4" order="4" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.5" order="5" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.6" order="6" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.7" order="7" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.8" order="8" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.9" order="9" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.10" order="10" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.11" order="11" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.12" order="12" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.13" order="13" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.14" order="14" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.15" order="15" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.16" order="16" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.17" order="17" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.18" order="18" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.19" order="19" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.20" order="20" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.21" order="21" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.22" order="22" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.23" order="23" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.24" order="24" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.25" order="25" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.26" order="26" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.27" order="27" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.28" order="28" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.29" order="29" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.30" order="30" />
    <amr id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.31" order="31" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.1" variable="s1a4" concept="adultery" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.14" variable="s14f" concept="fidelity" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.14" variable="s14t" concept="that" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.15" variable="s15t" concept="that" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.21" variable="s21a" concept="adultery" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.2" variable="s2p" concept="person" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.5" variable="s5p2" concept="person" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.6" variable="s6p" concept="person" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.7" variable="s7h2" concept="he" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.9" variable="s9h" concept="he" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.10" variable="s10p4" concept="he" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.12" variable="s12h" concept="he" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.13" variable="s13p" concept="person" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.14" variable="s14h3" concept="he" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.20" variable="s20p" concept="person" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.22" variable="s22h2" concept="he" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.26" variable="s26h" concept="he" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.28" variable="s28h" concept="he" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.29" variable="s29p" concept="person" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.31" variable="s31h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.2" variable="s2c" concept="country" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.12" variable="s12n" concept="nation" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.12" variable="s12n3" concept="nation" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.31" variable="s31c" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.3" variable="s3c" concept="cut-out-06" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.4" variable="s4t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.5" variable="s5s2" concept="society" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.25" variable="s25s2" concept="state" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.7" variable="s7b" concept="brain" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.8" variable="s8b" concept="brain" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.7" variable="s7w" concept="weenie" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.8" variable="s8w" concept="weenie" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.8" variable="s8o" concept="overrule-01" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.9" variable="s9t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.10" variable="s10p3" concept="i" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.11" variable="s11i" concept="i" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.12" variable="s12i" concept="i" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.13" variable="s13i" concept="i" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.14" variable="s14y" concept="you" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.19" variable="s19y" concept="you" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.30" variable="s30i" concept="i" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.31" variable="s31i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.12" variable="s12t4" concept="time" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.31" variable="s31t2" concept="time" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.13" variable="s13y" concept="you" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.21" variable="s21p" concept="i" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.26" variable="s26i" concept="i" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.27" variable="s27i" concept="i" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.28" variable="s28i" concept="i" />
        <implicitrole id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.28" parentvariable="s28k" parentconcept="know-01" argument="ARG0" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.29" variable="s29i" concept="i" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.30" variable="s30y" concept="you" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.31" variable="s31y" concept="you" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.15" variable="s15p2" concept="person" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.16" variable="s16w" concept="we" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.18" variable="s18w" concept="we" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.15" variable="s15p3" concept="political-organization" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.30" variable="s30p2" concept="political-organization" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.17" variable="s17p2" concept="political-organization" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.17" variable="s17p5" concept="party" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.18" variable="s18h" concept="have-condition-91" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.19" variable="s19i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.22" variable="s22a" concept="and" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.23" variable="s23t" concept="that" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.27" variable="s27d" concept="detail" />
        <implicitrole id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.28" parentvariable="s28k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.28" variable="s28c2" concept="contend-02" />
        <mention id="umr_0090.bolt-eng-DF-170-181103-8886574_0090.29" variable="s29c2" concept="contend-02" />
      </identchain>
    </identity>
  </relations>
</document>
