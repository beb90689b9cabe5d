<document>
  <sentences docid="umr_0060">
    <amr id="umr_0060.bolt-eng-DF-170-181103-8883379_0033.12" order="1" />
    <amr id="umr_0060.bolt-eng-DF-170-181103-8883379_0033.13" order="2" />
    <amr id="umr_0060.bolt-eng-DF-170-181103-8883379_0033.14" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0060.bolt-eng-DF-170-181103-8883379_0033.12" variable="s12h" concept="have-polarity-91" />
        <implicitrole id="umr_0060.bolt-eng-DF-170-181103-8883379_0033.13" parentvariable="s13c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0060.bolt-eng-DF-170-181103-8883379_0033.13" variable="s13t" concept="they" />
        <implicitrole id="umr_0060.bolt-eng-DF-170-181103-8883379_0033.13" parentvariable="s13t2" parentconcept="tax-01" argument="ARG2" />
        <mention id="umr_0060.bolt-eng-DF-170-181103-8883379_0033.14" variable="s14t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0060.bolt-eng-DF-170-181103-8883379_0033.14" variable="s14p" concept="person" />
        <implicitrole id="umr_0060.bolt-eng-DF-170-181103-8883379_0033.14" parentvariable="s14t3" parentconcept="tax-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
