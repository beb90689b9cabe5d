<document>
  <sentences docid="umr_0125">
    <amr id="umr_0125.bolt-eng-DF-170-181103-8891686_0020.14" order="1" />
    <amr id="umr_0125.bolt-eng-DF-170-181103-8891686_0020.15" order="2" />
    <amr id="umr_0125.bolt-eng-DF-170-181103-8891686_0020.16" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0125.bolt-eng-DF-170-181103-8891686_0020.14" variable="s14m" concept="movement" />
        <mention id="umr_0125.bolt-eng-DF-170-181103-8891686_0020.15" variable="s15i" concept="it" />
        <mention id="umr_0125.bolt-eng-DF-170-181103-8891686_0020.16" variable="s16i" concept="it" />
      </identchain>
    </identity>
  </relations>
</document>
