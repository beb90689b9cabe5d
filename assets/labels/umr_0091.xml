<document>
  <sentences docid="umr_0091">
    <amr id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.2" order="1" />
    <amr id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.3" order="2" />
    <amr id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.4" order="3" />
    <amr id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.5" order="4" />
    <amr id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.6" order="5" />
    <amr id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.7" order="6" />
    <amr id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.8" order="7" />
    <amr id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.9" order="8" />
    <amr id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.10" order="9" />
    <amr id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.11" order="10" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.2" variable="s2y" concept="you" />
        <mention id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.3" variable="s3p" concept="you" />
        <mention id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.4" variable="s4y" concept="you" />
        <mention id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.7" variable="s7i" concept="i" />
        <implicitrole id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.7" parentvariable="s7g" parentconcept="get-22" argument="ARG0" />
        <implicitrole id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.7" parentvariable="s7g2" parentconcept="get-22" argument="ARG0" />
        <mention id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.8" variable="s8i" concept="i" />
        <mention id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.10" variable="s10i" concept="i" />
        <mention id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.11" variable="s11i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.2" variable="s2b" concept="baggage" />
        <mention id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.3" variable="s3b" concept="baggage" />
        <mention id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.4" variable="s4b" concept="baggage" />
        <mention id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.5" variable="s5i" concept="it" />
        <mention id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.7" variable="s7b2" concept="baggage" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.5" variable="s5h" concept="have-03" />
        <implicitrole id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.6" parentvariable="s6c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.6" variable="s6h" concept="halfwit" />
        <implicitrole id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.6" parentvariable="s6d" parentconcept="differentiate-101" argument="ARG0" />
        <implicitrole id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.6" parentvariable="s6s3" parentconcept="set-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.6" variable="s6c2" concept="country" />
        <mention id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.9" variable="s9c4" concept="country" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.7" variable="s7y" concept="you" />
        <mention id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.9" variable="s9y" concept="you" />
        <mention id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.10" variable="s10y2" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.7" variable="s7t4" concept="think-01" />
        <mention id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.8" variable="s8d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.9" variable="s9p" concept="person" />
        <mention id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.10" variable="s10h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.9" variable="s9p2" concept="problem" />
        <mention id="umr_0091.bolt-eng-DF-170-181103-8886574_0091.11" variable="s11p2" concept="problem" />
      </identchain>
    </identity>
  </relations>
</document>
