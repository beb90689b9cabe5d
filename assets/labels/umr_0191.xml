<document>
  <sentences docid="umr_0191">
    <amr id="umr_0191.nw.wsj_0011.1" order="1" />
    <amr id="umr_0191.nw.wsj_0011.2" order="2" />
    <amr id="umr_0191.nw.wsj_0011.3" order="3" />
    <amr id="umr_0191.nw.wsj_0011.4" order="4" />
    <amr id="umr_0191.nw.wsj_0011.5" order="5" />
    <amr id="umr_0191.nw.wsj_0011.6" order="6" />
    <amr id="umr_0191.nw.wsj_0011.7" order="7" />
    <amr id="umr_0191.nw.wsj_0011.8" order="8" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0191.nw.wsj_0011.1" variable="s1c" concept="country" />
        <implicitrole id="umr_0191.nw.wsj_0011.1" parentvariable="s1g" parentconcept="govern-01" argument="ARG1" />
        <mention id="umr_0191.nw.wsj_0011.2" variable="s2c" concept="country" />
        <implicitrole id="umr_0191.nw.wsj_0011.3" parentvariable="s3e" parentconcept="export-01" argument="ARG0" />
        <mention id="umr_0191.nw.wsj_0011.4" variable="s4c" concept="country" />
        <implicitrole id="umr_0191.nw.wsj_0011.4" parentvariable="s4e2" parentconcept="export-01" argument="ARG0" />
        <implicitrole id="umr_0191.nw.wsj_0011.5" parentvariable="s5e3" parentconcept="export-01" argument="ARG0" />
        <mention id="umr_0191.nw.wsj_0011.6" variable="s6c" concept="country" />
        <mention id="umr_0191.nw.wsj_0011.7" variable="s7n" concept="nation" />
        <implicitrole id="umr_0191.nw.wsj_0011.8" parentvariable="s8i2" parentconcept="import-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0191.nw.wsj_0011.1" variable="s1g2" concept="government-organization" />
        <mention id="umr_0191.nw.wsj_0011.5" variable="s5g2" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0191.nw.wsj_0011.1" variable="s1d4" concept="deficit" />
        <mention id="umr_0191.nw.wsj_0011.2" variable="s2d2" concept="deficit" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0191.nw.wsj_0011.1" variable="s1d2" concept="date-entity" />
        <mention id="umr_0191.nw.wsj_0011.2" variable="s2d" concept="date-entity" />
        <mention id="umr_0191.nw.wsj_0011.3" variable="s3d" concept="date-entity" />
        <mention id="umr_0191.nw.wsj_0011.7" variable="s7d4" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0191.nw.wsj_0011.1" variable="s1e" concept="economy" />
        <mention id="umr_0191.nw.wsj_0011.2" variable="s2e" concept="economy" />
        <mention id="umr_0191.nw.wsj_0011.4" variable="s4e" concept="economy" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0191.nw.wsj_0011.1" variable="s1f" concept="figure" />
        <mention id="umr_0191.nw.wsj_0011.2" variable="s2t2" concept="tally-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0191.nw.wsj_0011.2" variable="s2y" concept="year" />
        <mention id="umr_0191.nw.wsj_0011.4" variable="s4y" concept="year" />
        <mention id="umr_0191.nw.wsj_0011.5" variable="s5y" concept="year" />
        <mention id="umr_0191.nw.wsj_0011.6" variable="s6y" concept="year" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0191.nw.wsj_0011.3" variable="s3d4" concept="date-entity" />
        <mention id="umr_0191.nw.wsj_0011.7" variable="s7d7" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0191.nw.wsj_0011.5" variable="s5r" concept="remain-01" />
        <mention id="umr_0191.nw.wsj_0011.6" variable="s6t3" concept="thing" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0191.nw.wsj_0011.5" variable="s5p" concept="person" />
        <implicitrole id="umr_0191.nw.wsj_0011.6" parentvariable="s6f2" parentconcept="forecast-01" argument="ARG0" />
      </identchain>
    </identity>
  </relations>
</document>
