<document>
  <sentences docid="umr_0095">
    <amr id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.1" order="1" />
    <amr id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.2" order="2" />
    <amr id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.3" order="3" />
    <amr id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.4" order="4" />
    <amr id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.5" order="5" />
    <amr id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.6" order="6" />
    <amr id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.7" order="7" />
    <amr id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.8" order="8" />
    <amr id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.9" order="9" />
    <amr id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.10" order="10" />
    <amr id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.11" order="11" />
    <amr id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.12" order="12" />
    <amr id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.2" variable="s2g" concept="government-organization" />
        <mention id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.10" variable="s10g" concept="government-organization" />
        <mention id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.10" variable="s10i4" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.2" variable="s2r" concept="revolution-03" />
        <mention id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.3" variable="s3r2" concept="revolution-03" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.4" variable="s4p3" concept="political-organization" />
        <mention id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.5" variable="s5p5" concept="political-organization" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.6" variable="s6b" concept="bill" />
        <mention id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.7" variable="s7b" concept="bill" />
        <mention id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.9" variable="s9b" concept="bill" />
        <mention id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.10" variable="s10i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.7" variable="s7p" concept="person" />
        <mention id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.8" variable="s8s" concept="son-of-a-bitch" />
        <mention id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.13" variable="s13p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.9" variable="s9t" concept="terrorism" />
        <mention id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.11" variable="s11t" concept="terrorism" />
        <mention id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.12" variable="s12t2" concept="terrorism" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.10" variable="s10w3" concept="we" />
        <implicitrole id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.10" parentvariable="s10d" parentconcept="do-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.12" variable="s12g" concept="government-organization" />
        <mention id="umr_0095.bolt-eng-DF-170-181103-8888447_0057.13" variable="s13r" concept="regime" />
      </identchain>
    </identity>
  </relations>
</document>
