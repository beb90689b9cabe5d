<document>
  <sentences docid="umr_0055">
    <amr id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.1" order="1" />
    <amr id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.2" order="2" />
    <amr id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.3" order="3" />
    <amr id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.4" order="4" />
    <amr id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.5" order="5" />
    <amr id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.6" order="6" />
    <amr id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.7" order="7" />
    <amr id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.8" order="8" />
    <amr id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.9" order="9" />
    <amr id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.10" order="10" />
    <amr id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.11" order="11" />
    <amr id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.12" order="12" />
    <amr id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.13" order="13" />
    <amr id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.14" order="14" />
    <amr id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.1" variable="s1i2" concept="i" />
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.9" variable="s9y" concept="you" />
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.14" variable="s14i" concept="i" />
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.15" variable="s15y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.1" variable="s1c" concept="country" />
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.1" variable="s1h2" concept="here" />
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.7" variable="s7h" concept="here" />
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.8" variable="s8c3" concept="country" />
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.13" variable="s13c" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.1" variable="s1t" concept="there" />
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.4" variable="s4c4" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.2" variable="s2i" concept="i" />
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.7" variable="s7i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.3" variable="s3p" concept="person" />
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.4" variable="s4t" concept="they" />
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.5" variable="s5t" concept="they" />
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.6" variable="s6t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.3" variable="s3c2" concept="commerce" />
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.11" variable="s11c2" concept="commerce" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.3" variable="s3c3" concept="class" />
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.10" variable="s10c2" concept="class" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.3" variable="s3d2" concept="decide-01" />
        <implicitrole id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.4" parentvariable="s4c2" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.5" variable="s5u" concept="union" />
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.10" variable="s10u" concept="union" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.5" variable="s5r" concept="right-05" />
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.12" variable="s12r2" concept="right-05" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.7" variable="s7w" concept="we" />
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.8" variable="s8w" concept="we" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.8" variable="s8a2" concept="asshole" />
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.8" variable="s8t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.9" variable="s9c" concept="conservative" />
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.10" variable="s10y" concept="you" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.14" variable="s14u" concept="union" />
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.15" variable="s15u" concept="union" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.14" variable="s14o" concept="obligate-01" />
        <implicitrole id="umr_0055.bolt-eng-DF-170-181103-8883028_0145.15" parentvariable="s15r" parentconcept="recommend-01" argument="ARG1" />
      </identchain>
    </identity>
  </relations>
</document>
