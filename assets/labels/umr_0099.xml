<document>
  <sentences docid="umr_0099">
    <amr id="umr_0099.bolt-eng-DF-170-181103-8889109_0047.3" order="1" />
    <amr id="umr_0099.bolt-eng-DF-170-181103-8889109_0047.4" order="2" />
    <amr id="umr_0099.bolt-eng-DF-170-181103-8889109_0047.5" order="3" />
    <amr id="umr_0099.bolt-eng-DF-170-181103-8889109_0047.6" order="4" />
    <amr id="umr_0099.bolt-eng-DF-170-181103-8889109_0047.7" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0099.bolt-eng-DF-170-181103-8889109_0047.4" variable="s4s" concept="service" />
        <mention id="umr_0099.bolt-eng-DF-170-181103-8889109_0047.7" variable="s7c" concept="company" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0099.bolt-eng-DF-170-181103-8889109_0047.5" variable="s5o" concept="one" />
        <implicitrole id="umr_0099.bolt-eng-DF-170-181103-8889109_0047.5" parentvariable="s5p2" parentconcept="pay-01" argument="ARG0" />
        <mention id="umr_0099.bolt-eng-DF-170-181103-8889109_0047.7" variable="s7p3" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0099.bolt-eng-DF-170-181103-8889109_0047.6" variable="s6o" concept="one" />
        <mention id="umr_0099.bolt-eng-DF-170-181103-8889109_0047.7" variable="s7j" concept="job" />
        <implicitrole id="umr_0099.bolt-eng-DF-170-181103-8889109_0047.7" parentvariable="s7q" parentconcept="quit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0099.bolt-eng-DF-170-181103-8889109_0047.7" variable="s7p" concept="person" />
        <implicitrole id="umr_0099.bolt-eng-DF-170-181103-8889109_0047.7" parentvariable="s7q" parentconcept="quit-01" argument="ARG0" />
      </identchain>
    </identity>
  </relations>
</document>
