<document>
  <sentences docid="umr_0120">
    <amr id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.1" order="1" />
    <amr id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.2" order="2" />
    <amr id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.3" order="3" />
    <amr id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.4" order="4" />
    <amr id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.5" order="5" />
    <amr id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.6" order="6" />
    <amr id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.7" order="7" />
    <amr id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.8" order="8" />
    <amr id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.9" order="9" />
    <amr id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.10" order="10" />
    <amr id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.11" order="11" />
    <amr id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.12" order="12" />
    <amr id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.13" order="13" />
    <amr id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.14" order="14" />
    <amr id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.15" order="15" />
    <amr id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.1" variable="s1i" concept="i" />
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.2" variable="s2i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.1" variable="s1s" concept="share-01" />
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.2" variable="s2s2" concept="share-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.3" variable="s3c" concept="country" />
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.8" variable="s8c5" concept="country" />
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.11" variable="s11c2" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.4" variable="s4w" concept="we" />
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.6" variable="s6w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.6" variable="s6r" concept="reduce-01" />
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.8" variable="s8i" concept="it" />
        <implicitrole id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.9" parentvariable="s9h2" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.6" variable="s6l3" concept="level" />
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.7" variable="s7h" concept="household" />
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.8" variable="s8g" concept="group" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.8" variable="s8c" concept="country" />
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.10" variable="s10c" concept="country" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.8" variable="s8e" concept="economy" />
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.8" variable="s8e3" concept="economy" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.8" variable="s8r2" concept="rate" />
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.11" variable="s11r" concept="rate" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.9" variable="s9l3" concept="level" />
        <implicitrole id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.9" parentvariable="s9s" parentconcept="spend-01" argument="ARG0" />
        <implicitrole id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.9" parentvariable="s9i2" parentconcept="invest-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.11" variable="s11p" concept="pool-01" />
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.13" variable="s13p2" concept="pool-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.11" variable="s11c3" concept="capital" />
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.13" variable="s13c2" concept="capital" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.14" variable="s14g" concept="government-organization" />
        <mention id="umr_0120.bolt-eng-DF-170-181103-8890653_0146.15" variable="s15i" concept="it" />
      </identchain>
    </identity>
  </relations>
</document>
