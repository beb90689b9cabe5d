<document>
  <sentences docid="umr_0047">
    <amr id="umr_0047.bolt-eng-DF-170-181103-8882529_0097.23" order="1" />
    <amr id="umr_0047.bolt-eng-DF-170-181103-8882529_0097.24" order="2" />
    <amr id="umr_0047.bolt-eng-DF-170-181103-8882529_0097.25" order="3" />
    <amr id="umr_0047.bolt-eng-DF-170-181103-8882529_0097.26" order="4" />
    <amr id="umr_0047.bolt-eng-DF-170-181103-8882529_0097.27" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0047.bolt-eng-DF-170-181103-8882529_0097.23" variable="s23p2" concept="political-organization" />
        <mention id="umr_0047.bolt-eng-DF-170-181103-8882529_0097.26" variable="s26p2" concept="political-organization" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0047.bolt-eng-DF-170-181103-8882529_0097.23" variable="s23f" concept="fight-01" />
        <mention id="umr_0047.bolt-eng-DF-170-181103-8882529_0097.26" variable="s26f" concept="fight-01" />
      </identchain>
    </identity>
  </relations>
</document>
