<document>
  <sentences docid="umr_0123">
    <amr id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.2" order="1" />
    <amr id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.3" order="2" />
    <amr id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.4" order="3" />
    <amr id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.5" order="4" />
    <amr id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.6" order="5" />
    <amr id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.7" order="6" />
    <amr id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.8" order="7" />
    <amr id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.9" order="8" />
    <amr id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.10" order="9" />
    <amr id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.11" order="10" />
    <amr id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.12" order="11" />
    <amr id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.13" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.4" variable="s4p3" concept="political-organization" />
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.4" variable="s4m2" concept="movement-07" />
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.5" variable="s5p3" concept="political-organization" />
        <implicitrole id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.5" parentvariable="s5b" parentconcept="begin-01" argument="ARG1" />
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.6" variable="s6m" concept="movement-07" />
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.7" variable="s7m" concept="movement-07" />
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.9" variable="s9p" concept="political-organization" />
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.10" variable="s10t3" concept="they" />
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.10" variable="s10i2" concept="it" />
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.11" variable="s11m" concept="movement-07" />
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.12" variable="s12p6" concept="political-organization" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.4" variable="s4p" concept="person" />
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.11" variable="s11p2" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.4" variable="s4p2" concept="protest-01" />
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.12" variable="s12p4" concept="protest-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.5" variable="s5m" concept="message-01" />
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.10" variable="s10m2" concept="message-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.5" variable="s5p" concept="protest-01" />
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.6" variable="s6t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.7" variable="s7g" concept="get-03" />
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.8" variable="s8c2" concept="consequence-03" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.9" variable="s9i" concept="i" />
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.10" variable="s10i" concept="i" />
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.12" variable="s12i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.9" variable="s9a" concept="and" />
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.10" variable="s10q" concept="quality" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.12" variable="s12p" concept="political-organization" />
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.12" variable="s12m" concept="movement-07" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.12" variable="s12a" concept="attract-01" />
        <implicitrole id="umr_0123.bolt-eng-DF-170-181103-8891686_0001.13" parentvariable="s13a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
    </identity>
  </relations>
</document>
