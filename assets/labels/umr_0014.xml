<document>
  <sentences docid="umr_0014">
    <amr id="umr_0014.DF-170-181104-872_4661.1" order="1" />
    <amr id="umr_0014.DF-170-181104-872_4661.2" order="2" />
    <amr id="umr_0014.DF-170-181104-872_4661.3" order="3" />
    <amr id="umr_0014.DF-170-181104-872_4661.4" order="4" />
    <amr id="umr_0014.DF-170-181104-872_4661.5" order="5" />
    <amr id="umr_0014.DF-170-181104-872_4661.6" order="6" />
    <amr id="umr_0014.DF-170-181104-872_4661.7" order="7" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0014.DF-170-181104-872_4661.1" variable="s1g2" concept="government-organization" />
        <mention id="umr_0014.DF-170-181104-872_4661.2" variable="s2g" concept="government-organization" />
        <implicitrole id="umr_0014.DF-170-181104-872_4661.2" parentvariable="s2r3" parentconcept="rate-01" argument="ARG1" />
        <implicitrole id="umr_0014.DF-170-181104-872_4661.2" parentvariable="s2d" parentconcept="disapprove-01" argument="ARG1" />
        <mention id="umr_0014.DF-170-181104-872_4661.3" variable="s3g4" concept="government-organization" />
        <mention id="umr_0014.DF-170-181104-872_4661.4" variable="s4g2" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0014.DF-170-181104-872_4661.1" variable="s1j" concept="job" />
        <mention id="umr_0014.DF-170-181104-872_4661.2" variable="s2j" concept="job" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0014.DF-170-181104-872_4661.1" variable="s1h" concept="hit-02" />
        <implicitrole id="umr_0014.DF-170-181104-872_4661.6" parentvariable="s6s" parentconcept="surprise-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0014.DF-170-181104-872_4661.2" variable="s2c" concept="company" />
        <implicitrole id="umr_0014.DF-170-181104-872_4661.2" parentvariable="s2t3" parentconcept="track-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0014.DF-170-181104-872_4661.4" variable="s4a" concept="and" />
        <mention id="umr_0014.DF-170-181104-872_4661.5" variable="s5i" concept="it" />
        <implicitrole id="umr_0014.DF-170-181104-872_4661.5" parentvariable="s5r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0014.DF-170-181104-872_4661.6" variable="s6i" concept="i" />
        <mention id="umr_0014.DF-170-181104-872_4661.7" variable="s7i" concept="i" />
      </identchain>
    </identity>
  </relations>
</document>
