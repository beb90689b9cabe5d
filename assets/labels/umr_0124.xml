<document>
  <sentences docid="umr_0124">
    <amr id="umr_0124.bolt-eng-DF-170-181103-8891686_0018.14" order="1" />
    <amr id="umr_0124.bolt-eng-DF-170-181103-8891686_0018.15" order="2" />
    <amr id="umr_0124.bolt-eng-DF-170-181103-8891686_0018.16" order="3" />
    <amr id="umr_0124.bolt-eng-DF-170-181103-8891686_0018.17" order="4" />
    <amr id="umr_0124.bolt-eng-DF-170-181103-8891686_0018.18" order="5" />
    <amr id="umr_0124.bolt-eng-DF-170-181103-8891686_0018.19" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0124.bolt-eng-DF-170-181103-8891686_0018.14" variable="s14y" concept="you" />
        <mention id="umr_0124.bolt-eng-DF-170-181103-8891686_0018.17" variable="s17y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0124.bolt-eng-DF-170-181103-8891686_0018.15" variable="s15p" concept="political-organization" />
        <mention id="umr_0124.bolt-eng-DF-170-181103-8891686_0018.16" variable="s16p" concept="political-organization" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0124.bolt-eng-DF-170-181103-8891686_0018.15" variable="s15p2" concept="person" />
        <mention id="umr_0124.bolt-eng-DF-170-181103-8891686_0018.15" variable="s15t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0124.bolt-eng-DF-170-181103-8891686_0018.17" variable="s17i2" concept="i" />
        <mention id="umr_0124.bolt-eng-DF-170-181103-8891686_0018.19" variable="s19i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0124.bolt-eng-DF-170-181103-8891686_0018.18" variable="s18g" concept="guy" />
        <mention id="umr_0124.bolt-eng-DF-170-181103-8891686_0018.19" variable="s19g2" concept="guy" />
      </identchain>
    </identity>
  </relations>
</document>
