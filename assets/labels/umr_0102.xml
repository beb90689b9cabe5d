<document>
  <sentences docid="umr_0102">
    <amr id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.6" order="1" />
    <amr id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.7" order="2" />
    <amr id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.8" order="3" />
    <amr id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.9" order="4" />
    <amr id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.10" order="5" />
    <amr id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.11" order="6" />
    <amr id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.12" order="7" />
    <amr id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.13" order="8" />
    <amr id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.14" order="9" />
    <amr id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.15" order="10" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.6" variable="s6i2" concept="i" />
        <mention id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.11" variable="s11i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.6" variable="s6a2" concept="agency" />
        <mention id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.7" variable="s7w" concept="we" />
        <mention id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.8" variable="s8w" concept="we" />
        <mention id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.9" variable="s9w2" concept="we" />
        <mention id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.14" variable="s14w" concept="we" />
        <mention id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.15" variable="s15w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.7" variable="s7a" concept="and" />
        <mention id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.9" variable="s9a2" concept="act-02" />
        <mention id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.10" variable="s10e" concept="event" />
        <mention id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.11" variable="s11t2" concept="that" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.7" variable="s7r" concept="reject-01" />
        <mention id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.8" variable="s8i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.11" variable="s11s3" concept="succeed-01" />
        <implicitrole id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.12" parentvariable="s12c2" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.12" variable="s12i" concept="inventory" />
        <mention id="umr_0102.bolt-eng-DF-170-181103-8889109_0074.13" variable="s13i" concept="inventory" />
      </identchain>
    </identity>
  </relations>
</document>
