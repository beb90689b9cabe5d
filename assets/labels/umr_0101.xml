<document>
  <sentences docid="umr_0101">
    <amr id="umr_0101.bolt-eng-DF-170-181103-8889109_0073.17" order="1" />
    <amr id="umr_0101.bolt-eng-DF-170-181103-8889109_0073.18" order="2" />
    <amr id="umr_0101.bolt-eng-DF-170-181103-8889109_0073.19" order="3" />
    <amr id="umr_0101.bolt-eng-DF-170-181103-8889109_0073.20" order="4" />
    <amr id="umr_0101.bolt-eng-DF-170-181103-8889109_0073.21" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0101.bolt-eng-DF-170-181103-8889109_0073.20" variable="s20p" concept="person" />
        <mention id="umr_0101.bolt-eng-DF-170-181103-8889109_0073.21" variable="s21p" concept="person" />
      </identchain>
    </identity>
  </relations>
</document>
